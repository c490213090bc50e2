//! The rule table, the trials' rules included.

parlour::rules! {
    START "gungnir.start" "You hear the story, and start in room 1 with 100 health and an empty bag.";
    MOVE "gungnir.move" "A direction, or the name of a world next door that you have seen, takes you there.";
    BACK "gungnir.back" "`back` is a step to the world that you came from.";
    TRAVEL "gungnir.travel" "Naming a far world that you have seen walks there, a move for each step, but stops short of the living monster.";
    WALL "gungnir.wall" "A way with no path is refused.";
    TREASURE "gungnir.treasure" "`take` picks up a treasure, once. Room 3 holds its own back until its puzzle is solved or skipped.";
    POTION "gungnir.potion" "The potion heals 30, up to 100, and can be drunk once.";
    TRIAL_OFFER "gungnir.trial-offer" "A room with a trial offers it, and `challenge` begins it.";
    TRIAL_GATE "gungnir.trial-gate" "While a room's trial stands, you can leave only for rooms that you have visited.";
    TRIAL_HOLDS "gungnir.trial-holds" "You cannot walk away in the middle of a trial.";
    TRIAL_WON "gungnir.trial-won" "Passing a trial gives its item, once, and opens the room's paths for good.";
    TRIAL_RETRY "gungnir.trial-retry" "A trial that you failed or skipped can be tried again, with a fresh deal.";
    GIVE_UP "gungnir.give-up" "In a trial, `quit` or `give up` names the cost and asks; `yes` counts as failing.";
    CARRY_ON "gungnir.carry-on" "Answering `no` goes back to the trial as it stood, at no cost.";
    PUZZLE_SKIP "gungnir.puzzle-skip" "The puzzle cannot be lost, but skipping it costs 40 health and gives no weapon.";
    NUMBER_LOST "gungnir.number-lost" "Failing the number trial in room 5 costs 10 health.";
    HANGMAN_LOST "gungnir.hangman-lost" "Failing hangman in room 7 costs 20 health.";
    MINES_LOST "gungnir.mines-lost" "Failing minesweeper in room 8 costs 30 health.";
    MONSTER_STRIKES "gungnir.monster-strikes" "The living monster takes 10 health each time you enter room 6. Leaving is free.";
    MONSTER_BLOCKS "gungnir.monster-blocks" "The living monster bars the path to room 9.";
    ATTACK_UNARMED "gungnir.attack-unarmed" "An attack with no weapon fails and costs 25 health.";
    MONSTER_SLAIN "gungnir.monster-slain" "An attack with either weapon kills the monster, and you are warned of Asgard's demands.";
    SPOILS "gungnir.spoils" "The dead monster leaves an item, which stays until you `take` it.";
    DEATH "gungnir.death" "When your health runs out, the game is lost.";
    VICTORY "gungnir.victory" "Entering room 9 with both treasures and three items or more wins Gungnir.";
    UNWORTHY "gungnir.unworthy" "Entering room 9 with less loses the game, and you are told what was missing.";
    PAR "gungnir.par" "Par is the moves of the shortest road, with the fewest slides and the number found by halving.";
    BAG "gungnir.bag" "`bag` is free, and lists what you carry.";
    MAP "gungnir.map" "`map` is free, and shows only the worlds that you have walked.";
    EXAMINE "gungnir.examine" "`examine` is free, and describes anything that the saga has mentioned here.";
    EXITS "gungnir.exits" "`exits` is free, and names the paths out.";
    TRY "gungnir.try" "A harmless try, such as `listen` or `talk to elves`, gets an answer, is free and changes nothing.";
    HINT "gungnir.hint" "Outside a trial, `hint` points to the nearest thing that you have seen and left undone.";
    NOT_HERE "gungnir.not-here" "Taking, drinking, attacking or challenging what is not there is refused.";
    INVALID "gungnir.invalid" "Anything else is an error, and costs nothing.";

    PUZZLE_DEAL "gungnir.puzzle-deal" "The puzzle is 3 by 3, and dealt 10 to 16 slides from solved.";
    PUZZLE_SLIDE "gungnir.puzzle-slide" "Naming a tile beside the gap slides it in. A line may name several.";
    PUZZLE_STUCK "gungnir.puzzle-stuck" "A line with a tile that cannot slide, or not the way that you say, is refused whole.";
    PUZZLE_SOLVED "gungnir.puzzle-solved" "Tiles 1 to 8 in reading order, with the gap last, pass the trial.";
    PUZZLE_HINT "gungnir.puzzle-hint" "`hint` names the first slide of a shortest solution.";

    NUMBER_DEAL "gungnir.number-deal" "The number is drawn from 1 to 100.";
    NUMBER_HIGHER "gungnir.number-higher" "A guess below the number uses a try and is answered `Higher.`";
    NUMBER_LOWER "gungnir.number-lower" "A guess above the number uses a try and is answered `Lower.`";
    NUMBER_RIGHT "gungnir.number-right" "Guessing the number passes the trial.";
    NUMBER_TRIES "gungnir.number-tries" "The seventh wrong guess fails the trial.";
    NUMBER_BAD_GUESS "gungnir.number-bad-guess" "A guess that is no number from 1 to 100 is refused, and uses no try.";
    NUMBER_HINT "gungnir.number-hint" "`hint` names the middle of what the answers so far allow.";

    HANGMAN_DEAL "gungnir.hangman-deal" "The word is drawn from the built-in list.";
    HANGMAN_OWN_WORDS "gungnir.hangman-own-words" "With `--words FILE`, it is drawn from that list's words of 3 to 15 plain letters.";
    HANGMAN_HIT "gungnir.hangman-hit" "A single letter is a guess, and a right one is shown wherever it stands.";
    HANGMAN_MISS "gungnir.hangman-miss" "A wrong letter or a wrong word is a miss.";
    HANGMAN_REPEAT "gungnir.hangman-repeat" "Repeating a guess is free.";
    HANGMAN_SOLVED "gungnir.hangman-solved" "Finding every letter, or naming the word, passes the trial.";
    HANGMAN_MISSES "gungnir.hangman-misses" "The sixth miss fails the trial.";
    HANGMAN_BAD_GUESS "gungnir.hangman-bad-guess" "A guess that is neither a letter nor a word of the right length is refused, and is no miss.";
    HANGMAN_HINT "gungnir.hangman-hint" "`hint` names an untried letter that English spelling makes likely in the blanks.";

    MINES_DEAL "gungnir.mines-deal" "The first opening lays ten mines on 10 by 10 cells, none near it, so that reasoning can clear the field.";
    MINES_OPEN "gungnir.mines-open" "An opened cell shows how many mines touch it. A line may open several.";
    MINES_SPREAD "gungnir.mines-spread" "A cell that touches no mine opens its neighbours too.";
    MINES_FLAG "gungnir.mines-flag" "Flags are free to set and lift, and you cannot open a flagged cell.";
    MINES_BAD_CELL "gungnir.mines-bad-cell" "A cell that is off the field or already open is refused.";
    MINES_HIT "gungnir.mines-hit" "Opening a mine fails the trial.";
    MINES_CLEARED "gungnir.mines-cleared" "Opening every cell without a mine passes the trial.";
    MINES_HINT "gungnir.mines-hint" "`hint` names cells that the numbers shown prove safe, and says why.";
}
