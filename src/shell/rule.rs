//! The shell's own rules.

crate::rules! {
    GAMES "shell.games" "`games` lists the games.";
    PLAY "shell.play" "`play GAME` deals a game and shows its seed. The same seed deals the same game.";
    SEED_DRAWN "shell.seed-drawn" "Without `--seed`, a seed is drawn at random.";
    SEED_TODAY "shell.seed-today" "`--seed today` uses the date as the seed.";
    BAD_PLAY "shell.bad-play" "An unknown game, option or value is refused.";
    BAD_WORD_LIST "shell.bad-word-list" "A word list that cannot be read or used is refused.";
    NO_GAME "shell.no-game" "A command that needs a game is refused until there is one.";
    LOOK "shell.look" "`look` shows the game again and changes nothing.";
    HELP "shell.help" "`help` lists the commands, and `help COMMAND` explains one.";
    RULES "shell.rules" "`rules` gives an id and a sentence for each rule.";
    NO_HINT "shell.no-hint" "`hint` is refused where no game offers one.";
    WALKTHROUGH "shell.walkthrough" "`walkthrough` lists commands that win from here, and plays none.";
    UNDO "shell.undo" "`undo` takes back one move, its luck included.";
    NO_UNDO "shell.no-undo" "`undo` is refused when there is no move to take back.";
    REDO "shell.redo" "`redo` plays an undone move again.";
    NO_REDO "shell.no-redo" "`redo` is refused when nothing was undone, or another move was made since.";
    AGAIN "shell.again" "`again` repeats the last game command, `undo` or `redo`.";
    NO_AGAIN "shell.no-again" "`again` is refused when there is nothing to repeat.";
    RESTART "shell.restart" "`restart` deals the same game from the start.";
    SEED "shell.seed" "`seed` shows the seed, and the command that deals this game.";
    SAVE "shell.save" "`save` keeps the whole game, under its own name unless given another.";
    BACKUP "shell.backup" "Saving over a save keeps the former one as a backup.";
    SAVE_REFUSED "shell.save-refused" "A bad name is refused, and so is overwriting a file that is not a save.";
    LOAD "shell.load" "`load` brings a save back, undo and redo included. With no name it takes the newest.";
    LOAD_REFUSED "shell.load-refused" "A missing, damaged or newer save is refused, and the game goes on.";
    LOST_JOURNAL "shell.lost-journal" "A save whose moves do not lead to its state loads, without undo.";
    SET_ASIDE "shell.set-aside" "An unfinished game is set aside when another takes its place.";
    RESUME "shell.resume" "`resume` returns to the game set aside, or else to the newest unfinished autosave.";
    NO_RESUME "shell.no-resume" "`resume` is refused when there is no such game.";
    SAVES "shell.saves" "`saves` lists the saves, newest first.";
    SCORES "shell.scores" "`scores` shows the games played at a terminal. Scripts and replays do not count.";
    RECORD "shell.record" "`record FILE` writes a transcript until `record off`, except in a replay.";
    QUIT "shell.quit" "`exit` ends the program, as does `quit` unless the game has a use for it.";
    CHAIN "shell.chain" "Commands separated by `;` are played in turn, until one is refused.";
    SUGGEST "shell.suggest" "A strange word is named and the nearest known one suggested, but never played.";
    USAGE "shell.usage" "A shell command with the wrong words after it is refused.";
    BAD_LINE "shell.bad-line" "A line that is too long or holds a control character is refused whole.";
    QUESTION "shell.question" "A shell command leaves a question standing, and it is asked again.";
    ENDING "shell.ending" "An ending shows the result, and the command that deals the same game.";
    GAME_OVER "shell.game-over" "A finished game takes no moves, but stays current for `undo`.";
}
