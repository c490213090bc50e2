//! From a few words to the noun that they mean.

use std::fmt::Display;

use super::listed;
use super::noun::{Kind, Noun};
use super::phrase::{is_the_player, words};
use crate::engine::{Command, Gap, Refusal, Rule, Sequel, breaks, hedge, near, replaced};

/// Room for the nouns of most scopes.
const USUAL_NOUNS: usize = 96;

/// Where a noun is, as far as naming it goes. A nearer one hides a farther of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reach {
    /// Carried, so `drop all` drops it.
    Held,
    /// Lying here, so `take all` takes it.
    Loose,
    /// Here, and staying: people and scenery.
    Here,
    /// Always at hand, as the sky and the ways out are.
    Around,
    /// Known of, but elsewhere.
    Far,
}

impl Reach {
    pub(super) fn distance(self) -> u8 {
        match self {
            Self::Held | Self::Loose | Self::Here => 0,
            Self::Around => 1,
            Self::Far => 2,
        }
    }
}

/// Why some words are not one noun.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Miss<'a, N> {
    /// There are none, or they are a pronoun that stands for nothing yet.
    Missing(&'a str),
    /// Nothing answers to them.
    Unknown(&'a str),
    /// All of these answer to them.
    Unclear(&'a str, Vec<N>),
}

/// The nouns that one command can name.
#[derive(Clone, Debug)]
pub struct Scope<'a, N> {
    pub(super) line: &'a str,
    pub(super) rest: &'a str,
    pub(super) runs_on: bool,
    pub(super) nouns: Vec<(N, Reach)>,
    /// Each noun that is in or on another, and that other, if the game tells.
    pub(super) contents: Option<Vec<(N, N)>>,
    pub(super) has_topics: bool,
    pub(super) has_far_deeds: bool,
    is_adjective: fn(&str) -> bool,
    /// The ids that pronouns stand for.
    it: Option<&'a str>,
    him: Option<&'a str>,
    her: Option<&'a str>,
    you: Option<&'a str>,
    pub(super) them: &'a [&'static str],
}

impl<'a, N: Noun> Scope<'a, N> {
    /// An empty scope for `command`. Pronouns stand for what was last
    /// [mentioned](crate::Reply::mention). This reads the whole line, so keep it out of loops.
    pub fn new<V: Copy>(command: Command<'a, V>) -> Self {
        let said = command.context.referents;
        Self {
            line: command.line,
            rest: command.rest,
            runs_on: command.runs_on(),
            nouns: Vec::new(),
            contents: None,
            has_topics: false,
            has_far_deeds: false,
            is_adjective: |_| false,
            it: said.it,
            him: said.him,
            her: said.her,
            you: said.you,
            them: &said.them,
        }
    }

    /// Adds nouns. A question lists them in the order that they were added.
    #[must_use]
    pub fn with(mut self, reach: Reach, nouns: impl IntoIterator<Item = N>) -> Self {
        self.nouns.reserve(USUAL_NOUNS.saturating_sub(self.nouns.len()));
        self.nouns.extend(nouns.into_iter().map(|noun| (noun, reach)));
        self
    }

    /// Says which nouns of the scope are in or on `holder`. In a [deed](Scope::deed),
    /// `take all from chest` then means those alone, and takes nothing from any other thing.
    ///
    /// Until this is called, even with no nouns, `all` is whatever lies [loose](Reach::Loose).
    #[must_use]
    pub fn with_contents(mut self, holder: N, nouns: impl IntoIterator<Item = N>) -> Self {
        self.contents.get_or_insert_default().extend(nouns.into_iter().map(|noun| (noun, holder)));
        self
    }

    /// Makes a [deed](Scope::deed) keep any topic of talk. `oda, tell me about the bell` and
    /// `ask oda bell` are read as `ask oda about the bell`, a topic that fits several nouns gets a
    /// question, and one that fits none is kept as [words](super::Deed::topic).
    ///
    /// Without this, the only topic is a noun that follows the listener and "about" or "for".
    #[must_use]
    pub fn with_topics(self) -> Self {
        Self { has_topics: true, ..self }
    }

    /// Lets any [deed](Scope::deed) have nouns that are [far](Reach::Far), for a game that has more
    /// to say than "It is not here".
    #[must_use]
    pub fn with_far_deeds(self) -> Self {
        Self { has_far_deeds: true, ..self }
    }

    /// Makes "the big red lamp" the lamp, whatever its size and colour. Where nothing answers to a
    /// whole name, its last word will do, if the game takes each of the others for an adjective. A
    /// word such as `not` is never passed over.
    #[must_use]
    pub fn with_adjectives(self, is_adjective: fn(&str) -> bool) -> Self {
        Self { is_adjective, ..self }
    }

    /// For a game that keeps in its state the id of the thing and the person last attended to.
    #[must_use]
    pub fn recalling(self, it: Option<&'a str>, person: Option<N>) -> Self {
        let you = person.map(|person| person.name().id());
        let them = if self.them.len() > 1 { self.them } else { &[] };
        Self { it, him: you, her: you, you, them, ..self }
    }

    /// The noun that `phrase` means. Between equals, one that `suits` the verb wins.
    ///
    /// # Errors
    /// If it means none, or several. [`Scope::refuse`] puts that into words.
    pub fn find(&self, phrase: &'a str, suits: impl Fn(N) -> bool) -> Result<N, Miss<'a, N>> {
        // "Lamp. Up" is no name, although "up" adds nothing to one.
        if breaks(phrase).next().is_some() {
            return Err(Miss::Unknown(phrase));
        }
        let named = |id: Option<&'a str>| match id {
            Some(id) => self.named(id, &words(id), &suits),
            None => Err(Miss::Missing(phrase)),
        };
        match words(phrase).as_slice() {
            // A direction may be called by a word that counts for nothing in other names.
            [] => self.with_id(phrase).ok_or(Miss::Missing(phrase)),
            ["it"] => named(self.it),
            ["them"] => named(self.them.last().copied().or(self.it)),
            ["him"] => self.person(phrase, self.him, Kind::Man, &suits),
            ["her"] => self.person(phrase, self.her, Kind::Woman, &suits),
            ["her", words @ ..] | words => match (self.named(phrase, words, &suits), words) {
                (Err(Miss::Unknown(_)), [_, .., last])
                    if self.only_describes(phrase.rsplit_once(' ').unwrap_or_default().0) =>
                {
                    self.named(phrase, &[last], &suits)
                }
                (found, _) => found,
            },
        }
    }

    /// Whether all of `words` are adjectives that can be passed over.
    pub(super) fn only_describes(&self, words: &str) -> bool {
        !self.runs_on && words.split(' ').all(self.is_adjective) && hedge(words).is_none()
    }

    /// The person that `line` calls by name, between commas or at either end, and what is said to
    /// them. They may be [far](Reach::Far).
    pub fn addressed(&self, line: &'a str) -> Option<(N, String)> {
        let clauses: Vec<&str> = line.split(',').map(str::trim).collect();
        let person = |clause| self.find(clause, is_animate).ok().filter(|noun| is_animate(*noun));
        let (place, person) = (clauses.iter().enumerate())
            .filter(|(_, clause)| clauses.len() > 1 && !clause.starts_with("about "))
            .find_map(|(place, clause)| Some((place, person(clause)?)))?;
        Some((person, [&clauses[..place], &clauses[place + 1..]].concat().join(", ")))
    }

    /// Who is meant when nobody is named: the last one mentioned if still here, or the only one.
    ///
    /// # Errors
    /// [`Miss::Missing`] if nobody is here, and [`Miss::Unclear`] if several are.
    pub fn listener(&self) -> Result<N, Miss<'a, N>> {
        let here: Vec<N> = self.within(0).filter(|noun| is_animate(*noun)).collect();
        match here.iter().find(|person| Some(person.name().id()) == self.you) {
            Some(person) => Ok(*person),
            None => one_of(&self.rest[..0], here).unwrap_or(Err(Miss::Missing(&self.rest[..0]))),
        }
    }

    /// Refuses the command under `rule`. A typo gets its suggestion. A missing or unclear noun gets
    /// a question, which the next line can answer with the name alone.
    pub fn refuse(&self, rule: Rule, miss: Miss<'_, N>) -> Refusal {
        match miss {
            // The shell will play it in parts.
            _ if self.runs_on => Refusal::not_understood(rule),
            Miss::Missing(phrase) => self.ask(rule, "Which do you mean?", phrase),
            Miss::Unclear(phrase, nouns) => {
                let names = listed(nouns.iter().map(|noun| noun.name()), "or");
                let choices = nouns.iter().map(|noun| noun.name().id()).collect();
                Refusal::new(rule, format_args!("Which do you mean: {names}?"))
                    .followed_by(Sequel::Question(Gap { choices, ..self.gap(phrase) }))
            }
            Miss::Unknown(phrase) if is_the_player(phrase) => {
                Refusal::new(rule, "You had better leave yourself out of it.")
            }
            Miss::Unknown(phrase) => self.unseen(rule, phrase),
        }
    }

    /// Refuses the command with a `question`. The next line can answer it with words to stand in
    /// place of `phrase`, which is a part of the command and may be empty.
    pub fn ask(&self, rule: Rule, question: impl Display, phrase: &str) -> Refusal {
        let gap = Gap { vague: String::new(), ..self.gap(phrase) };
        Refusal::new(rule, question).followed_by(Sequel::Question(gap))
    }

    /// Blames the word that nothing answers to, or else the whole phrase.
    fn unseen(&self, rule: Rule, phrase: &str) -> Refusal {
        let words = words(phrase);
        let is_strange = |word: &&&str| !self.nouns.iter().any(|(noun, _)| noun.name().has(word));
        let known = || self.within(1).flat_map(|noun| noun.name().words());
        let mended = words.iter().rfind(is_strange).map_or(Vec::new(), |word| {
            near(word, known()).iter().map(|better| replaced(self.line, word, better)).collect()
        });
        let name = if words.is_empty() { phrase.into() } else { words.join(" ") };
        Refusal::new(rule, format_args!("You see no \"{name}\" here."))
            .followed_by(Sequel::Typo { mended, otherwise: "`look` shows what there is." })
    }

    /// The line around `phrase`. A phrase from elsewhere is taken to belong at the end.
    fn gap(&self, phrase: &str) -> Gap {
        let start = phrase.as_ptr().addr().wrapping_sub(self.line.as_ptr().addr());
        let (before, vague, after) =
            match self.line.get(start..).and_then(|rest| rest.strip_prefix(phrase)) {
                Some(after) => (&self.line[..start], phrase, after),
                None => (self.line, "", ""),
            };
        Gap { before: before.into(), vague: vague.into(), after: after.into(), ..Gap::default() }
    }

    fn named(
        &self,
        phrase: &'a str,
        words: &[&str],
        suits: &impl Fn(N) -> bool,
    ) -> Result<N, Miss<'a, N>> {
        let spelt = words.join(" ");
        let is_its_id = |noun: &N| noun.name().id() == spelt;
        match self.within(1).find(is_its_id) {
            Some(noun) => Ok(noun),
            None => self.nearest(phrase, |noun| noun.name().has_all(words), suits),
        }
    }

    /// `him` or `her`: the one last mentioned if still here, or else whoever fits.
    fn person(
        &self,
        phrase: &'a str,
        id: Option<&str>,
        kind: Kind,
        suits: &impl Fn(N) -> bool,
    ) -> Result<N, Miss<'a, N>> {
        let fits = |noun: N| noun.name().kind == kind;
        let is_creature = |noun: N| noun.name().kind == Kind::Creature;
        let recalled = self.within(0).find(|noun| fits(*noun) && Some(noun.name().id()) == id);
        match recalled.map_or_else(|| self.nearest(phrase, fits, suits), Ok) {
            // Where there is no man or woman, a cat can be `him` or `her`.
            Err(Miss::Unknown(_)) => self.nearest(phrase, is_creature, suits),
            found => found,
        }
    }

    fn nearest(
        &self,
        phrase: &'a str,
        fits: impl Fn(N) -> bool,
        suits: &impl Fn(N) -> bool,
    ) -> Result<N, Miss<'a, N>> {
        let at = |distance| {
            let ring = self.nouns.iter().filter(|(_, reach)| reach.distance() == distance);
            let mut matches: Vec<N> =
                ring.map(|(noun, _)| *noun).filter(|noun| fits(*noun)).collect();
            if matches.iter().any(|noun| suits(*noun)) {
                matches.retain(|noun| suits(*noun));
            }
            one_of(phrase, matches)
        };
        (0..=Reach::Far.distance()).find_map(at).unwrap_or(Err(Miss::Unknown(phrase)))
    }

    /// The nouns that are no farther than `distance`, the nearest first.
    pub(super) fn within(&self, distance: u8) -> impl Iterator<Item = N> {
        (0..=distance).flat_map(|ring| {
            let nouns = self.nouns.iter().filter(move |(_, reach)| reach.distance() == ring);
            nouns.map(|(noun, _)| *noun)
        })
    }

    pub(super) fn with_id(&self, id: &str) -> Option<N> {
        self.within(Reach::Far.distance()).find(|noun| noun.name().id() == id)
    }

    pub(super) fn is(&self, noun: N, reach: Reach) -> bool {
        self.nouns.contains(&(noun, reach))
    }
}

pub(super) fn is_animate(noun: impl Noun) -> bool {
    noun.name().is_animate()
}

fn one_of<N: Copy>(phrase: &str, matches: Vec<N>) -> Option<Result<N, Miss<'_, N>>> {
    match matches[..] {
        [] => None,
        [noun] => Some(Ok(noun)),
        _ => Some(Err(Miss::Unclear(phrase, matches))),
    }
}
