//! Answers for the tries that a player might hope somebody had thought of.

use parlour::kit::Deed;
use parlour::kit::Stock::{self, *};

use super::super::Gungnir;
use super::super::noun::Named;
use super::super::sight::{Sight, Sort};
use super::super::thing::Thing;
use super::super::world::World;
use super::talk;

pub fn answer(game: &Gungnir, deed: &Deed<Named>) -> Option<&'static str> {
    let verb = deed.verb();
    match (deed.noun(), deed.second()) {
        (Some(Named::Thing(thing)), _) if !game.bag.contains(thing) => None,
        (Some(Named::Thing(thing)), Some(Named::Sight(sight)))
        | (Some(Named::Sight(sight)), Some(Named::Thing(thing)))
            if let Some(answer) = with_both(verb, thing, sight) =>
        {
            Some(answer)
        }
        (Some(Named::Thing(thing)), _) => with_thing(game, verb, thing),
        (Some(Named::Sight(sight)), _) => with_sight(game, verb, sight),
        (None, _) => in_world(verb, game.room),
        (Some(Named::Way(_) | Named::World(_)), _) => None,
    }
}

#[rustfmt::skip]
fn with_both(verb: Stock, thing: Thing, sight: Sight) -> Option<&'static str> {
    Some(match (verb, thing, sight) {
        (Tie | Use | Put | Throw, Thing::Gleipnir, Sight::Dragon) => {
            "Gleipnir would hold it. But somebody has to go round the far end with the ribbon, \
                and the near end is watching you."
        }
        (Tie | Use | Put, Thing::Gleipnir, Sight::Carcass) => "It is not going anywhere.",
        (Tie | Mend | Use, Thing::Gleipnir, Sight::DeepRoot) => {
            "It would look well with a bow on, but you cannot reach."
        }
        (Tie | Use, Thing::Gleipnir, _) if sight.sort() == Sort::Folk => {
            "The last one to be tied up with it took a hand off. You let the idea go."
        }
        (Put | Use | Throw, Thing::Svalinn, Sight::Surt | Sight::Cinders) => {
            "There is a hiss, and a small patch of Muspelheim is briefly bearable."
        }
        (Attack | Break | Use, Thing::Mjolnir, Sight::Anvils) => {
            "A thousand anvils fall silent, and a thousand dwarves watch your grip. You lose your \
                nerve."
        }
        (Put, Thing::Brisingamen, Sight::Branch) => "The branch has done its turn.",
        (Put, _, Sight::Bag) => "It is there already, and has the best corner.",
        (Give | Show | Feed, _, _) if sight.sort() == Sort::Folk => talk::on_seeing(sight, thing),
        (Throw, _, Sight::Dragon) => "It would only swallow it, and Odin will not take your word.",
        _ => return None,
    })
}

#[rustfmt::skip]
fn with_thing(game: &Gungnir, verb: Stock, thing: Thing) -> Option<&'static str> {
    use Thing::*;
    Some(match (verb, thing) {
        (Wear | Use, Brisingamen) => {
            "You try it on. It does wonders for your beard, and goes back in the bag."
        }
        (Wear | Use, Draupnir) => {
            "It fits. Then you think of eight more arriving on the same finger, and take it off."
        }
        (Rub | Shake | Turn | Count, Draupnir) => {
            "It drips every ninth night, and will not be hurried."
        }
        (Wear, Gleipnir) => {
            "You stop just short of tying it in your hair. It has never been known to come undone."
        }
        (Tie | Use, Gleipnir) => {
            "It is meant for a wolf, and you are glad to say that you have not met him."
        }
        (Pull | Break | Cut | Untie, Gleipnir) => {
            "The harder you try, the stronger it gets. The wolf found the same."
        }
        (Listen, Gleipnir) => "Cats, going by.",
        (Wear | Use | Hide | Wave, Svalinn) if game.room == World::Muspelheim => {
            "You get behind it, and for a moment it is a fine spring day."
        }
        (Wear | Use | Hide, Svalinn) => {
            "You put it on your arm, until you can no longer feel the arm."
        }
        (Touch | Taste | Kiss, Svalinn) => {
            "You come away from it after a while, leaving a little skin."
        }
        (Blow | Play | Use, Gjallarhorn) => {
            "One blast announces the end of the world. You breathe across it very gently, and in \
                all nine worlds the dogs look up."
        }
        (Drink | Fill, Gjallarhorn) => {
            "It has been drunk from, but by people with more wisdom to gain."
        }
        (Listen, Gjallarhorn) => "You hear the sea, and everything else.",
        (Throw, Mjolnir) => {
            "It goes over the horizon and comes back. You are getting better at the catch."
        }
        (Use | Wave | Shake | Attack, Mjolnir) => {
            "Thunder mutters hopefully. Save it for a monster."
        }
        (Listen | Touch, Mjolnir) => "It purrs, like weather a long way off.",
        (Use | Wave | Shake | Attack, Laevateinn) => {
            "You cut a fine figure, and very nearly an ear. Save it for a monster."
        }
        (Read, Laevateinn) => "The runes are Loki's, and say something different each time.",
        _ => return None,
    })
}

#[rustfmt::skip]
fn with_sight(game: &Gungnir, verb: Stock, sight: Sight) -> Option<&'static str> {
    use Sight::*;
    let stands = game.trial_in(game.room).is_some() && game.trial_in_play().is_none();
    Some(match (verb, sight) {
        (Open | Unlock | Push | Turn | Use | Play | Stock::Enter, Chest | Lock | Trial)
            if stands =>
        {
            "That is the trial. Type `challenge` to begin."
        }
        (Open | Unlock | Push | Turn | Use | Play, Chest | Lock) => {
            "One tile at a time. Type the number of one beside the gap."
        }
        (Dig | Search | Open | Clean, Mines | Cinders) if stands => {
            "Not at random. `challenge` lets you go about it properly."
        }
        (Take | Pull | Buy, StolenHammer | HelsSword) => {
            "It is to be won, and its keeper has a very good grip. `challenge` is the way."
        }
        (Take | Open | Search | Count | Shake | Touch, Purse | Rivets) => {
            "Brokk moves the purse to his other hand. \"Nobody counts them but me.\""
        }

        (Attack | Cut | Shoot | Break | Burn, Hero) => "There are others waiting to do that.",
        (Smell, Hero | Boots) => "Heroic.",
        (Kiss, Hero) => "You are fond of yourself, but it has not come to that.",
        (Search, Hero) => "Everything that you own is in your `bag`.",
        (Mend, Hero) => "That would take a potion.",
        (Take | Touch | Wake | Shake, Hero) => {
            "You take hold of yourself. It is all really happening."
        }
        (Talk | Ask | Tell, Hero) => "You give yourself some advice, and do not take it.",
        (Put | Use, Hands) => "You keep them to yourself. You have only the two.",
        (Remove | Drop, Boots) => "No saga was ever finished in socks.",
        (Wear | Take, Boots) => "You have them on. It was the first thing that you did.",
        (Take | Wear, Bag | Map) => "You have it with you, and always will.",
        (Drop | Pour | Throw | Give, Bag | Map) => "You would only have to come back for it.",
        (Talk | Ask | Tell, Odin) => {
            "He hears each claim only once, so you had better not use it up."
        }
        (Talk | Ask | Tell | Feed | Follow, Ravens) => {
            "The ravens said their piece last night, and did not stay for questions."
        }
        (Take | Use | Throw, Gungnir) => "That is the general idea. First you must get to Asgard.",

        (Stock::Enter | Go | Open | Knock, Roofs) => {
            "You have said your goodbyes, and they went well. It would be a pity to have to do \
                them again."
        }
        (Climb, Roofs) => "That is how all this started.",
        (Climb, Tree | Roots) => {
            "A squirrel does it daily, carrying insults. For you there are the paths."
        }
        (Cut | Burn | Attack | Break, Tree | Roots | DeepRoot) => {
            "Everything that exists is hanging from that."
        }
        (Count, Sheep) => "You get to eleven, and wake with a start.",
        (Take | Climb, Sheep) => "Odin was quite specific, and sheep did not come into it.",
        (Kiss | Touch | Rub, Sheep) => "Damp, greasy and dear to you.",
        (Open | Stock::Enter | Climb, Sheepfold) => "The sheep would take it for a change of plan.",
        (Smell, Smoke) => "Somebody is already cooking in your pot.",

        (Climb, Birches | Branch) => {
            "You get a little way up, and throw a shadow over half of Alfheim. You come down."
        }
        (Cut | Break | Burn | Take | Pull, Birches | Branch) => {
            "The elves say nothing so pointedly that you stop."
        }
        (Extinguish | SwitchOff, Light | Birches) => "You would have to wait for autumn.",
        (Hide | Remove | Take | Drop, Shadow) => {
            "You try standing on it. The elves appreciate the effort."
        }
        (Kiss, Elves) => "An elf bears it beautifully.",
        (Attack, Elves) => "You swing. The elf is somewhere else, and apologises.",

        (Climb, Doorstep) => "Once was enough.",
        (Knock, Doorstep | GiantHall) => "You knock. It is like knocking on a county.",
        (Eat | Taste | Drink, Snow) => "It tastes of rafter.",
        (Take | Throw | Play, Snow) => {
            "You make a snowball, consider what Thrym would throw back, and let it fall."
        }
        (Break | Attack | Burn | Cut, Chest | Lock) => {
            "\"NO CHEATING,\" says Thrym, and the wind of it sits you down."
        }
        (Attack, Thrym) => "You deal his ankle a fearful blow. He asks whether a leaf fell.",
        (Climb, Thrym) => "It is two days to the knee.",
        (Kiss, Thrym) => "He was fooled that way once, by somebody in a veil.",

        (Eat | Taste | Take, Barley) => {
            "You chew an ear of it. Another has grown before you swallow."
        }
        (Cut, Barley) => "You did not leave the farm for this.",
        (Sleep | Sit | Hide, Barley) => "You lie down in it, and only just remember to get up.",
        (Swim | Stock::Enter | Jump | Go | Clean, Sea) => SWIM,
        (Drink | Taste, Sea) => "Even here, it is salt.",
        (Touch, Sea) => "As warm as milk.",
        (Eat | Taste | Take, Honey) => {
            "You get a little off a passing bee. Nothing will ever taste as good again, which is \
                a nuisance."
        }
        (Take | Touch | Kiss | Help, Bees) => {
            "You give one a lift for a few yards. It is too tired to sting."
        }
        (Follow, Bees) => "You keep overtaking them.",
        (Smell | Taste | Touch, Potion) => {
            "Apples and rain. There is only one draught, so you leave it until you mean to `drink`."
        }
        (Take | Pull | Push, Bowl | Rock) => {
            "The bowl is part of the rock, and the rock is part of Vanaheim."
        }
        (Fill, Bowl) => "What goes in would only be wet.",

        (Take | Touch | Drink | Taste | Swim, Gold) => "It is running because it is molten.",
        (Attack | Use | Ring | Knock | Play, Anvils) => {
            "You tap one. Its owner listens to the note, and tells you what is wrong with your \
                elbow."
        }
        (Attack, Brokk) => {
            "Brokk hits things for a living, and is looking at your knees. You reconsider."
        }
        (Buy, Brokk | Purse) => "\"Gold?\" says Brokk, and nods at the gutter.",
        (Push | Climb | Jump | Take, Brokk) => "He is a good deal heavier than he is tall.",
        (Take, Tongs) => "Brokk would sooner lend you his teeth.",

        (Swim | Drink | Stock::Enter | Taste, Rivers) => "You would need a chisel.",
        (Count, Rivers) => "Eleven. The saga is reliable on small points.",
        (Mend | Help, DeepRoot) => "The best that anybody can do for it is a dead dragon.",
        (Kiss | Touch | Rub, Dragon) => "It has tasted you once already.",
        (Feed, Dragon) => "You are the only thing here that it wants.",
        (Climb | Jump | Push | Pull | Hide, Dragon) => {
            "There is no way over it, under it or round it. It has had ages to arrange that."
        }
        (Tie, Dragon) => "It has tied itself in most of the knots already.",
        (Cut | Break | Shoot | Burn, Dragon) => {
            "If you mean to fight, `attack`. It will take a weapon."
        }
        (Attack | Cut | Shoot | Break, Carcass) => {
            "It is dead. The skalds will make enough of it as it is."
        }
        (Eat | Taste | Drink, Carcass) => {
            "Another hero tried that, and has had to listen to birds ever since."
        }
        (Search | Open, Carcass) if game.loot_in(game.room).is_some() => {
            "Only the horn, which you can `take`."
        }
        (Search | Open, Carcass) => "The rest is sawdust.",
        (Talk | Ask | Tell | Wake, Carcass) => "You have had the last word.",
        (Go | Stock::Enter | Climb | Use | Follow, Bridge) => {
            "There is no coming back over it, so say it plainly: `south` crosses to Asgard."
        }
        (Read, Runes) => "\"Bring both treasures and at least three items, or lose all.\"",

        (Sit, Tables | Dead) => {
            "The dead shift up to make room. It is how readily they do it that keeps you standing."
        }
        (Eat | Search, Tables) => "The plates are empty, and have been washed up.",
        (Wake | Shake, Dead) => "They are awake. That is the trouble.",
        (Attack, Dead) => "You are too late.",
        (Attack, Hel) => "And where would you send her?",
        (Kiss, Hel) => "She offers a cheek. You see which, and remember an appointment.",

        (Take, Sparks) => "You catch one, and there is a star the fewer. You let it go.",
        (Count, Sparks) => "There are more now than when you began.",
        (Touch | Take | Sit, Cinders) => "Briefly.",
        (Attack | Touch | Kiss | Push, Surt) => {
            "You get within ten paces, and your eyebrows go on without you."
        }
        (Extinguish | Blow, Surt | Cinders | BurningSword) => "You blow. He thanks you.",
        (Burn, Surt | Cinders | BurningSword) => "Somebody has beaten you to it.",
        (Take, BurningSword) => "It is not clear which end is the cool one.",
        (Swim | Dig | Sleep, Ground | Place) => return in_world(verb, game.room),
        _ => return None,
    })
}

const SWIM: &str = "You swim out a little way. It is so pleasant that you come back at once, while \
    you still want a spear.";

fn in_world(verb: Stock, world: World) -> Option<&'static str> {
    use World::*;
    Some(match (verb, world) {
        (Swim, Vanaheim) => SWIM,
        (Swim, Niflheim) => "Eleven rivers, and not one that you could get into.",
        (Sing | Dance, Alfheim) => {
            "The elves wait until you have finished, and ask whether it hurt."
        }
        (Sing | Shout | Say, Helheim) => {
            "Every head turns. It is the best thing to have happened here in years."
        }
        (Sing | Shout | Say, Svartalfheim) => {
            "You see your breath go out, but the anvils have the rest."
        }
        (Shout, Jotunheim) => "A good deal of snow comes down from the rafters.",
        (Shout | Wave, Midgard) => "Somebody at home waves back, in a way that means go on, then.",
        (Sleep | Sit, Helheim) => "That is how the others began.",
        (Sleep | Sit | Wait, Muspelheim) => "You keep moving, so as to cook evenly.",
        (Dig | Jump | Dance, Muspelheim) => "On this ground? You lower your foot very gently.",
        (Dig, Svartalfheim) => "Not in front of professionals.",
        (Sleep, Vanaheim) => "You would wake in a hundred years, as part of the harvest.",
        (Wait, Helheim) => "You are among experts.",
        (Hide, Alfheim) => "Your shadow sticks out.",
        _ => return None,
    })
}
