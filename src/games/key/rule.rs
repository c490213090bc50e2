//! The rule table.

parlour::rules! {
    START "key.start" "You start in the entrance hall, with the time at 0.";
    HOUSE "key.house" "The house has six rooms of three doors each, and some but not all doors are locked.";
    HIDDEN "key.hidden" "The key may be in any room, and nothing gives it away.";
    TURN "key.turn" "Each turn shows the time, your room and the three rooms next door.";
    QUIT "key.quit" "`q` says goodbye and ends the program.";
    SEARCH_MISS "key.search-miss" "Searching a wrong room takes 1, 2 or 3 and finds nothing.";
    SEARCH_FIND "key.search-find" "Searching the right room takes 1, 2 or 3 and wins.";
    HINT "key.hint" "A hint takes 1 and names the room with the key.";
    SAME_ROOM "key.same-room" "Naming the room that you are in takes 2.";
    MOVE "key.move" "Naming a room behind an unlocked door takes 1 and moves you there. `back` names the room that you came from.";
    LOCKED_DOOR "key.locked-door" "Naming a room behind a locked door asks whether to unlock it.";
    UNLOCK "key.unlock" "Unlocking a door that you found locked, then or later, takes 1, lasts for good, and leaves you where you are.";
    LEAVE_LOCKED "key.leave-locked" "Leaving a door locked takes no time.";
    NO_DOOR "key.no-door" "Naming a room with no door from here is an error, and takes no time.";
    INVALID "key.invalid" "Anything else is an error, and takes no time.";
    MAP "key.map" "`map` is free, and shows the doors seen and the rooms searched.";
    EXITS "key.exits" "`exits` is free, and names the rooms next door.";
    PAR "key.par" "Par is 1 for a hint, the quickest route to the key, and 2 for the search.";
}
