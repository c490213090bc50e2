//! The saga's answer to each stock verb, for when it has nothing more particular to say.
//! `{}` stands for the noun.

use parlour::kit::Stock::{self, *};
use parlour::kit::{Deed, Noun};

use super::super::Gungnir;
use super::super::noun::Named;
use super::super::sight::Sort;

pub fn answer(game: &Gungnir, deed: &Deed<Named>) -> String {
    let verb = deed.verb();
    let answer = match deed.noun() {
        None => alone(verb),
        Some(Named::Thing(thing)) if game.bag.contains(thing) => carried(verb).or(to_any(verb)),
        Some(Named::Thing(_)) => Some("First `take` {}. That is what heroes are for."),
        Some(Named::Sight(sight)) => by_sort(verb, sight.sort()).or(to_any(verb)),
        Some(Named::World(_)) => {
            alone(verb).or(Some("You are one mortal, and {} is a whole world."))
        }
        Some(Named::Way(_)) => alone(verb),
    };
    let name = deed.noun().map_or(String::new(), |noun| noun.name().to_string());
    answer.map_or_else(|| deed.answer(), |answer| answer.replace("{}", &name))
}

fn carried(verb: Stock) -> Option<&'static str> {
    Some(match verb {
        Take => "You have {} already. It is pleasant to check.",
        Drop | Put | Throw | Give | Buy => "You mean to show {} to Odin, and keep a good hold.",
        Remove => "You are not wearing {}. It travels in the bag.",
        Break | Cut | Burn | Attack | Shoot => "Better hands than yours have failed to damage {}.",
        Clean | Rub => "You give {} a rub with your sleeve. The sleeve looks better for it.",
        Push | Pull | Turn | Shake | Touch => {
            "You turn {} over. It is a good deal realer than you."
        }
        Go | Follow => "Where you go, {} goes.",
        _ => return None,
    })
}

fn by_sort(verb: Stock, sort: Sort) -> Option<&'static str> {
    Some(match (sort, verb) {
        (Sort::Hearsay, _) => "You have only heard tell of {}, and that is not near enough.",
        (_, Talk | Ask | Tell | Listen | Smell | Point | Wave | Count | Read) => return None,
        (Sort::Distant, _) => "You would have to be a good deal taller to trouble {}.",
        (Sort::Notion, Search) => return alone(verb),
        (Sort::Notion, _) => "You cannot get a grip on {}, though a poet might.",
        (Sort::Folk, Take | Put | Throw | Wear | Use | Give | Show | Drop) => {
            "You can hardly treat {} as luggage."
        }
        (
            Sort::Folk,
            Push | Pull | Turn | Shake | Touch | Rub | Clean | Climb | Sit | Search | Knock | Tie
            | Taste | Open | Close | Remove,
        ) => "Feuds have begun with less. You keep your hands off {}.",
        (Sort::Folk, Attack | Cut | Break | Shoot | Burn) => {
            "You have no feud with {}, and no time to keep one up."
        }
        (Sort::Folk, Eat | Drink) => "It is not that kind of saga.",
        (Sort::Folk, Wake) => "You have all the attention from {} that you are going to get.",
        (Sort::Folk, Follow) => "Only one of you is going anywhere.",
        _ => return None,
    })
}

fn to_any(verb: Stock) -> Option<&'static str> {
    Some(match verb {
        Go | Follow => "You are as near to {} as you need be. The paths lead further.",
        Enter => "You find no way into {}, and no reason for one.",
        Read => "Nobody has cut any runes on {}.",
        Search => "You go over {} with care. In this saga, what matters is left in plain sight.",
        Take => "Odin asked for treasures and items, and would not count {} as either.",
        Drop | Put | Give | Throw => "You would first have to get {} into your bag.",
        Remove => "The nine worlds are used to having {} just there.",
        Show | Point => "You draw attention to {}. It is not news.",
        Use => "You can think of no use for {} that a skald would care to repeat.",
        Open | Close => "Whoever made {} left out the hinges.",
        Lock | Unlock => "You find no keyhole in {}, and have no key to be sorry about.",
        Push => "You put your shoulder to {}. The saga passes over the result.",
        Pull => "You heave at {} until you have made your point.",
        Turn => "You leave {} facing the way that the gods intended.",
        SwitchOn | SwitchOff => "It will be a thousand years before anybody fits a switch to {}.",
        Wear => "You will not go before Odin dressed in {}.",
        Eat => "You had porridge before you left, and are not yet reduced to {}.",
        Drink => "Thor might get {} down. You are not Thor.",
        Taste => "You touch your tongue to {}, and hope that the ravens are not watching.",
        Smell => "You sniff at {}, and are no wiser.",
        Listen => "You lend {} an ear, and get it back unused.",
        Touch => "You lay a hand on {}, so as to be able to tell your grandchildren.",
        Rub | Clean => "You give {} a wipe. Heroes are seldom remembered for it.",
        Mend => "You leave {} to last until the end of the world, like everything else.",
        Climb | Stand => "You would see no further from the top of {}.",
        Jump => "You measure {} with your eye, and stay where you are.",
        Swim => "You would not get far in {}.",
        Hide => "Odin sees everything, and {} would not stop him.",
        Sit | Sleep => "You rest against {} for a line or two, and get up again.",
        Wake => "You will get no more out of {} awake than asleep.",
        Attack => "You fall upon {}, and it is agreed to call it a draw.",
        Shoot => "You have no bow, and no quarrel with {}.",
        Break | Cut => "The end of the world will see to {} soon enough.",
        Burn => "It is not your part in the story to set fire to {}.",
        Extinguish => "You find nothing about {} to put out.",
        Dig => "You scrape at {}, and find more of the same.",
        Fill | Pour => "You set out without a bucket, and must leave {} alone.",
        Tie => "You think of tying {} up, but cannot think why.",
        Untie => "Nobody has tied {} to anything.",
        Knock => "You knock on {}. Nobody is in.",
        Shake => "You give {} a shake. No treasure falls out.",
        Ring | Blow | Play => "You get no music out of {}, and you have tried harder than most.",
        Wave => "You wave at {}, a little stiffly.",
        Count => "You reckon up {}, and the skalds will double it.",
        Buy => "You left your silver at home, where it will not be spent on {}.",
        Feed => "You ate your provisions before the sheepfold, and have none for {}.",
        Help => "You offer {} your help. It is felt that you have enough to do.",
        Kiss => "You and {} would only be talked about.",
        Talk | Ask | Tell => "You address {} at some length. It is good practice for Odin.",
        _ => return alone(verb),
    })
}

fn alone(verb: Stock) -> Option<&'static str> {
    Some(match verb {
        Enter => "You are as far in as this world goes. The paths lead to others.",
        Search => "You look high and low. In this saga, what matters is left in plain sight.",
        Drink => "You are not so thirsty as to leave a trial for it.",
        Smell | Listen => "That is too far off for your senses.",
        Climb => "The paths do all the climbing that you need.",
        Jump => "You leap. The skalds will say that it was over something.",
        Swim => "There is nothing here that would close over your head.",
        Hide => "Odin sees everything. It would only look bad.",
        Sit => "You sit a moment. No saga records it.",
        Stand => "You stand, and look well doing it.",
        Sleep => "Last time that you slept, it ended in ravens.",
        Wake => "You pinch yourself. The nine worlds stay where they are.",
        Wait => "You wait. Fate, which has all day, waits too.",
        Dig => "You left the spade at home, and that was half the attraction.",
        Knock => "You knock on the air. It is not at home.",
        Blow => "You blow on your fingers.",
        Wave => "You wave, in case the ravens are watching.",
        Point => "You point onward. It is a good pose, and you hold it a moment.",
        Count => "Nine worlds, one spear and one of you.",
        Write => "Others will write this down, and get it wrong.",
        Buy => "Nothing here is for sale. It has all to be won, or picked up.",
        Say => "It is well said, and changes nothing. Deeds do the talking here.",
        Shout => "Your war cry goes out across the world, and comes back a little embarrassed.",
        Sing => "You sing of your deeds so far. It does not take long.",
        Dance => "You do the one that you do at weddings.",
        Emote => "The saga, which does not go in for feelings, looks the other way.",
        Thank => "Your mother would be glad to hear it.",
        Apologise => "Heroes do not apologise. They pay compensation.",
        Swear => "The skalds will put that down as a mighty oath.",
        Think => "Two treasures, three items, and then Asgard. `hint` thinks further.",
        Pray => "The gods know all about it. It was their idea.",
        Magic => "A hollow voice says, \"Wrong cave.\"",
        Answer => "It is good to have your mind made up, in case anybody asks.",
        _ => return None,
    })
}
