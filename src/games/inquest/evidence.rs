//! What is said of each kind of evidence: what it means, and how anybody comes to know it.

use parlour::{Date, Rule};

use super::rule;
use crate::games::mystery::{Evidence, Form};

pub const CHOICES: [&str; 5] = ["plain", "doors", "counts", "traces", "mixed"];

/// 2027-01-11. An earlier daily stays the one that was played.
const FIRST_DAY: i32 = 20_829;

pub fn called(choice: &str) -> Option<Evidence> {
    CHOICES.iter().position(|it| *it == choice).map(|place| Evidence::ALL[place])
}

/// Any three days in a row from Tuesday to Saturday have each of the three kinds.
pub fn of_daily(date: Date) -> &'static str {
    match date.weekday() {
        _ if date.day_number() < FIRST_DAY => "plain",
        1 => "plain",
        7 => "mixed",
        _ => CHOICES[1 + date.day_number() as usize % 3],
    }
}

/// Its rule, and the sentence that opens a case with it.
pub fn introduction(evidence: Evidence) -> Option<(Rule, &'static str)> {
    Some(match evidence {
        Evidence::Plain => return None,
        Evidence::Doors => {
            (rule::DOORS, "Tonight some doors were locked, and some passengers stayed put.")
        }
        Evidence::Counts => (
            rule::COUNTS,
            "Tonight a fact may count the heads in a car, or say that two were together or apart.",
        ),
        Evidence::Traces => (
            rule::TRACES,
            "Tonight a fact may be vague about who or when, or only say where somebody was not.",
        ),
        Evidence::Mixed => (
            rule::MIXED,
            "Tonight a fact may be a locked door, a head count, or vague about who or when.",
        ),
    })
}

/// Just what a fact of this form says, for a reader who must not guess.
pub fn meaning(form: Form) -> &'static str {
    match form {
        Form::Door => {
            "`Door, A to B: locked`: nobody went from one of those cars to the other between those two times."
        }
        Form::Stay => "`did not move`: in one car at all of those times.",
        Form::Count => "`Count`: exactly so many passengers were in that car.",
        Form::Together => "`together`: in the same car.",
        Form::Apart => "`apart`: in different cars.",
        Form::Either => "`A or B`: at least one of the two was in that car.",
        Form::Sometime => "`some time`: in that car at one of the times or more.",
        Form::Never => "`never`: in that car at none of the times.",
        Form::Not => "`not`: in any other car.",
        Form::Seen => "`Nobody`: that car was empty.",
    }
}

/// How such a fact is known. None of them says any more than the fact does.
pub fn source(form: Form, occasion: usize) -> Option<&'static str> {
    let sources = match form {
        Form::Seen => return None,
        Form::Door => [
            "The key was in a trifle.",
            "It was being painted, from both sides.",
            "The guard was asleep against it.",
            "The goose had it.",
            "The Company was trying it as an economy.",
            "The handle had gone on ahead.",
            "Both sides were saying \"After you\".",
            "It had been mended.",
            "The harp was going through it.",
            "The notice said \"Push\" on both sides.",
        ],
        Form::Stay => [
            "It was a sleeve, and a window.",
            "The cat had sat down, and that was that.",
            "The varnish was still wet.",
            "The steward had begun an anecdote.",
            "A foot had gone to sleep, and would not be left.",
            "It was toffee.",
            "There was a jigsaw on that lap.",
            "A wasp was thinking it over.",
            "The deckchair had closed.",
            "It was a very good seat, and others knew.",
        ],
        Form::Count => [
            "The steward counts the spoons, and divides.",
            "The springs are never wrong.",
            "The Company taxes sitting.",
            "The parrot keeps a tally.",
            "That many said \"Come in\".",
            "It was the number of complaints.",
            "That many apologised to the pillar.",
            "The mirror counts, and halves.",
            "That many hats went out of the window.",
            "The steward ignored each of them personally.",
        ],
        Form::Together => [
            "They have caught the same cold.",
            "They have each other's hats.",
            "One sneezed, and the other was blessed.",
            "Each has half of a cracker.",
            "They were heard not speaking.",
            "It took two to break it.",
            "They have one alibi, and take turns with it.",
            "The crossword is in two inks.",
            "Both say that the other started it.",
            "They are still attached by the knitting.",
        ],
        Form::Apart => [
            "Each was being rude about the other.",
            "They were corresponding.",
            "Nothing was thrown.",
            "One was looking for the other, who knew.",
            "Both were enjoying themselves.",
            "They had it in writing.",
            "Each was waiting for the other.",
            "The barometer rose.",
            "One had the gin, and the other the tonic.",
            "Neither was interrupted.",
        ],
        Form::Either => [
            "Only those two smell of violets.",
            "Nobody else takes mustard in cocoa.",
            "It is their sort of crumb.",
            "Only two people hum that, and both wrongly.",
            "They own the only size nines.",
            "The tip was a button.",
            "Only two people peel grapes from the south.",
            "The soup had been saluted.",
            "Nobody else calls the steward \"Nanny\".",
            "It was a cough of their class.",
        ],
        Form::Sometime => [
            "The glove is still warm.",
            "The cushion has not recovered.",
            "There is a tooth in the soap.",
            "The parrot has picked up the laugh.",
            "The crossword has been done, in spite.",
            "The fern has not been the same since.",
            "The window has been told what they think of it.",
            "The goose has been given advice.",
            "The sugar is in order of size.",
            "The echo is still going on about it.",
        ],
        Form::Never => [
            "The biscuits are all there.",
            "The goose would have said.",
            "Nobody has complained of it.",
            "The clock there has not been corrected.",
            "It is a matter of a bill.",
            "The dust is in its original order.",
            "The mousetrap is still set.",
            "The steward there is still single.",
            "The piano is still in tune.",
            "The visitors' book is polite throughout.",
        ],
        Form::Not => [
            "It was far too quiet.",
            "The parrot was speaking freely.",
            "The bell was not rung once.",
            "The steward was seen to smile.",
            "The last bun survived.",
            "The window was allowed to stay open.",
            "Somebody finished a sentence.",
            "The soup went unreviewed.",
            "The cat had come out from under.",
            "The good chair was free.",
        ],
    };
    Some(sources[occasion % sources.len()])
}
