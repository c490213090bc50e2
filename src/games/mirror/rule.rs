//! The rule table.

parlour::rules! {
    COUNT "mirror.count" "You choose 1, 2 or 3 mirrors, at the opening question or with `--mirrors N`.";
    BAD_COUNT "mirror.bad-count" "Any other answer is an error, and the question stands.";
    PLACEMENT "mirror.placement" "Cells and slants are drawn at random and kept hidden; no two mirrors share a cell.";
    STRAIGHT "mirror.straight" "With no mirror in its way, a beam crosses to the window opposite.";
    REFLECT "mirror.reflect" "Every mirror that a beam meets, on either face, turns it through a right angle.";
    CORNER "mirror.corner" "A corner cell has two windows, so naming one asks which you mean.";
    LINE "mirror.line" "So has a row or a column, and naming one asks too.";
    BAD_WINDOW "mirror.bad-window" "Naming a window that the box does not have is an error.";
    REPEAT "mirror.repeat" "A beam shone again, from either end, is not counted again.";
    UNLIMITED "mirror.unlimited" "You never run out of beams or guesses.";
    BAD_GUESS "mirror.bad-guess" "A guess names a different cell for each mirror. Any other is an error, and is not counted.";
    WRONG_GUESS "mirror.wrong-guess" "A wrong guess counts as three beams, and play goes on.";
    CONTRADICTION "mirror.contradiction" "If a beam that you have shone rules a guess out, you are told which.";
    RIGHT_GUESS "mirror.right-guess" "Naming the mirrors' cells, in any order, opens the box and wins. Any slants given must be right.";
    TWIN "mirror.twin" "A guess that no beam could tell from the real box also wins, and you see both.";
    MARK "mirror.mark" "`mark` pencils in cells, as mirrors or as empty, and `unmark` rubs them out. Marks are only notes.";
    BAD_MARK "mirror.bad-mark" "Marking anything but cells of the box, or unmarking a blank cell, is an error.";
    HINT "mirror.hint" "A hint costs no beam, and knows only what your beams have shown. A win then counts as helped.";
    PAR "mirror.par" "Par is how many beams the hints would have used on this box.";
    INVALID "mirror.invalid" "Anything else is an error, and changes nothing.";
}
