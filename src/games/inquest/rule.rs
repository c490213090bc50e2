//! The rules of the inquest.

parlour::rules! {
    OPENING "inquest.opening" "The crime is told, and every statement is on the timetable. Level 1 adds the five rules.";
    DOORS "inquest.doors" "With `--evidence doors`, a fact may say that nobody passed a door between two times, or that a passenger did not move.";
    COUNTS "inquest.counts" "With `--evidence counts`, a fact may say exactly how many were in a car, or that two were together or apart.";
    TRACES "inquest.traces" "With `--evidence traces`, a fact may put at least one of two in a car, or say that a passenger was there at some time, never, or not at one time.";
    MIXED "inquest.mixed" "With `--evidence mixed`, the facts are of two or three of those kinds.";
    GUIDED "inquest.guided" "The guided case brings in one rule at each step, and a mistake in it costs nothing.";
    CONFESSION "inquest.confession" "`confront` succeeds if, and only if, the notebook proves the statement false. A secret and a new fact follow, and the rest of that story and of that time are ticked as true.";
    REBUFFED "inquest.rebuffed" "Any other confrontation is a mistake. It shows how the speaker could have been there, and which lines that clash with it would be the lies instead. It tells nothing of the thief, and reads the same for an unproved lie.";
    THIRD_MISTAKE "inquest.third-mistake" "The third mistake loses, and shows the whole answer.";
    NO_CONFRONTATION "inquest.no-confrontation" "A confrontation is refused, at no cost, unless it names one statement that is not confessed and not about the theft.";
    ACCUSE_EARLY "inquest.accuse-early" "`accuse` is refused, at no cost, until the notebook proves one thief.";
    ACCUSE_RIGHT "inquest.accuse-right" "To accuse the thief wins, and the ending retells the proof.";
    ACCUSE_WRONG "inquest.accuse-wrong" "To accuse anybody else loses at once, and shows the whole answer.";
    TIMETABLE "inquest.timetable" "`timetable` draws passengers against times, or lists the lines about one passenger or time.";
    NOTEBOOK "inquest.notebook" "`notebook` lists every line, and a label alone shows one.";
    STORY "inquest.story" "`talk` gives a passenger's story in their own words, and nothing new.";
    NOTE "inquest.note" "Pencil marks and notes are free, and are never judged. A note takes the rest of its line.";
    HINT "inquest.hint" "`hint` says where to look and names the argument, then gives the lines, and then the step in words. It counts as help.";
    LESSON "inquest.lesson" "`lesson` gives the five rules, and then a worked example of each kind of argument.";
    UNCLEAR "inquest.unclear" "A command that names nobody aboard, or makes no sense, is refused at no cost.";
}
