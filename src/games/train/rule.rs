//! The rule table.

crate::rules! {
    START "train.start" "The story is told first, and the clock waits for `yes`.";
    CASE "train.case" "Five clues leave exactly one suspect, and any four of them leave more.";
    MOVE "train.move" "`forward`, `back`, `up`, `down` or a neighbour's name moves you, and takes a minute.";
    WALK "train.walk" "Naming a farther place walks you towards it, until you meet a barrier or somewhere new.";
    NO_WAY "train.no-way" "A link that leads nowhere is refused.";
    LOCKED_DOOR "train.locked-door" "The door of the luggage van opens only with the key.";
    BARRED "train.barred" "Trunks, sparks and a seal each bar one way until they are dealt with.";
    SPECIAL "train.special" "Every space has an action of its own, which `special` performs.";
    BREW "train.brew" "In the pantry you can brew cocoa.";
    RING "train.ring" "In the dining car the bell brings a biscuit.";
    FEED "train.feed" "In the saloon the parrot trades the key for the biscuit.";
    SEARCH "train.search" "In the sleeping car a search finds a clue, once the lights are on.";
    MEND "train.mend" "In the crawlway the lamp and the fuse wire mend the lights.";
    SHIFT "train.shift" "In the luggage van shifting the trunks clears the way to the roof.";
    SURVEY "train.survey" "On the roof you can survey the line.";
    STOKE "train.stoke" "In the tender a turn at stoking earns the shovel.";
    BRAKE "train.brake" "In the cab the letter lets you stop the train.";
    UNCOUPLE "train.uncouple" "In the observation car the crowbar undoes the coupling, once there is cause.";
    TELEGRAPH "train.telegraph" "In the mail van the wireless brings a clue and the hiding place.";
    SPACE_ADDED "train.space-added" "When the train stops a mail van is coupled on, and the links take it in.";
    SPACE_REMOVED "train.space-removed" "The uncoupled car is gone with its links, but whatever lay in it stays aboard.";
    TAKE "train.take" "Items can be taken, examined and used.";
    DROP "train.drop" "A dropped item stays where it fell.";
    BAG_FULL "train.bag-full" "The satchel holds three items.";
    EXAMINE "train.examine" "Whatever a description mentions can be examined, for free.";
    TALK "train.talk" "People answer questions, about one another too. An answer takes a minute.";
    GIVE "train.give" "People keep only what they want, and remark on the rest.";
    SOOTHE "train.soothe" "Given light and cocoa, the Countess yields a clue and a letter.";
    RECOVER "train.recover" "The sapphire is recovered with the right tool, once you know where it is.";
    CLOCK "train.clock" "Moving and acting take minutes. Looking, reading and refused commands are free.";
    WARNING "train.warning" "You are warned 60, 30 and 10 minutes before the frontier.";
    OUT_OF_TIME "train.out-of-time" "At the frontier the game is lost.";
    CLUE "train.clue" "Evidence and testimony go into `notebook`, which takes no room in the satchel.";
    MAP "train.map" "`map` draws the train as seen so far.";
    HINT "train.hint" "`hint` is free, and grows more direct each time it is asked at the same step.";
    GOAL "train.goal" "`goal` is free, and reveals the aim and the solution.";
    ACCUSE_EARLY "train.accuse-early" "Nobody can be accused until the sapphire is recovered.";
    ACCUSE_WRONG "train.accuse-wrong" "Accusing the wrong passenger loses.";
    ACCUSE_RIGHT "train.accuse-right" "Accusing the thief wins, and the ending retells the deduction.";
    WHICH "train.which" "A missing or ambiguous noun gets a question, and a name alone answers it.";
    ASIDE "train.aside" "A harmless attempt gets an answer, and is free.";
    INVALID "train.invalid" "Anything else is refused, and is free.";
}
