//! The rules for gathering statements and facts, and for finding the time of the theft.

use super::*;
use crate::games::train::prose::liars::source;

const STORY_MINUTES: u32 = 3;
const FACT_MINUTES: u32 = 2;

impl Train {
    /// Walks to `person` if need be, and asks. Only an answer that is evidence takes time.
    pub fn inquire(&mut self, person: Person, topic: Topic, reply: &mut Reply) -> MoveResult {
        let (place, mut walked) = (self.place_of(person), 0);
        if self.layout.route(self.place, place, Link::is_open).is_some() {
            while self.place != place {
                walked += self.walk(place, reply)?;
                reply.gap();
            }
        }
        self.meet(person, reply)?;
        match self.answer(person, topic, reply) {
            Ok(minutes) => Ok(walked + minutes),
            Err(error) if walked == 0 => Err(error),
            Err(error) => {
                error.tell(reply);
                Ok(walked)
            }
        }
    }

    fn answer(&mut self, person: Person, topic: Topic, reply: &mut Reply) -> MoveResult {
        let source =
            self.expect_inquiry().sources.iter().copied().find(|it| it.person() == Some(person));
        source.map_or(Ok(()), |source| self.unhindered(Guarded::Source(source)))?;
        reply.fire(rule::TALK);
        match (person, topic) {
            (Person::Passenger(name), _) => return self.question(name, topic, reply),
            (Person::Countess | Person::Steward, Topic::Sapphire)
                if person == Person::Steward || !self.recovered() =>
            {
                reply.say(source::on_sapphire(person));
            }
            // These get the answers of the classic case, but for nothing.
            (_, Topic::Person(Person::Countess) | Topic::Sapphire | Topic::Other) => {
                self.ask(person, topic, reply)?;
            }
            (_, Topic::Item(item))
                if ![Item::Shovel, Item::Letter, Item::Cocoa, Item::Key, Item::Biscuit]
                    .contains(&item) =>
            {
                self.ask(person, topic, reply)?;
            }
            _ if let Some(source) =
                source.filter(|it| !self.expect_inquiry().has(Entry::Exhibit(*it))) =>
            {
                self.consult(source, reply);
                return Ok(FACT_MINUTES);
            }
            _ => reply.say(source::account(self, person, source.is_some())),
        }
        Ok(0)
    }

    fn question(&mut self, name: Suspect, topic: Topic, reply: &mut Reply) -> MoveResult {
        self.unhindered(Guarded::Story(name))?;
        let inquiry = self.expect_inquiry();
        let (book, part) = (inquiry.casebook(), name.part());
        let who = book.cast.seat(name).expect("only those aboard can be named");
        let papers = &book.papers;
        let shown = match topic {
            Topic::Night if !inquiry.has(Entry::Story(who)) => {
                reply.fire(rule::STATEMENT);
                reply.say(book.story(inquiry.plot(), who));
                self.enter(Entry::Story(who), reply);
                return Ok(STORY_MINUTES);
            }
            Topic::Night if inquiry.has(Entry::Confession(who)) => {
                reply.say(part.afterwards);
                return Ok(0);
            }
            Topic::Night => {
                reply.say(book.story(inquiry.plot(), who));
                return Ok(0);
            }
            Topic::Line(line) if papers.has(line) => {
                reply.numbered(book.written(line));
                reply.gap();
                reply.fire(rule::SHOW);
                reply.say(book.on_line(who, line));
                let is_open = |own: &_| papers.open().any(|(_, said)| said == *own);
                if let Some(own) = papers.at_odds_with(line, who).find(is_open) {
                    reply.gap();
                    reply.say(liars_text::only_shown(name, book.hour(own.time)));
                }
                return Ok(0);
            }
            Topic::Clue(clue) if self.notebook.has(clue) => match clue {
                Clue::Clock | Clue::Log => part.on_time,
                Clue::Telegram | Clue::Token => part.on_telegram,
                Clue::Note => part.on_recovery,
            },
            Topic::Sapphire if self.recovered() => part.on_recovery,
            Topic::Line(_) | Topic::Clue(_) | Topic::Evidence => {
                let example = papers.lines().last().unwrap_or(Line::Fact(0));
                return refuse(rule::SHOW, liars_text::show_what(name, example));
            }
            _ => return self.ask(Person::Passenger(name), topic, reply).map(|_| 0),
        };
        reply.fire(rule::SHOW);
        reply.say(shown);
        Ok(0)
    }

    /// Reads an object for what it has to tell. Anything else is merely examined.
    pub fn study(&mut self, noun: Noun, reply: &mut Reply) -> MoveResult {
        match noun {
            Noun::Prop(&Prop { role: Role::Source(source), .. })
                if !self.expect_inquiry().has(Entry::Exhibit(source)) =>
            {
                self.unhindered(Guarded::Source(source))?;
                self.consult(source, reply);
            }
            Noun::Clue(Clue::Log) if !self.notebook.has(Clue::Log) => {
                if let Some(lens) = self.hindrance(Guarded::Log).and_then(|it| self.remedy(it)) {
                    return self.employ(lens, reply);
                }
                self.unhindered(Guarded::Log)?;
                self.discover(Clue::Log, reply);
            }
            _ => return self.examine(noun, reply).map(|()| 0),
        }
        reply.mention(noun);
        Ok(FACT_MINUTES)
    }

    pub(super) fn consult(&mut self, source: Source, reply: &mut Reply) {
        reply.fire(rule::FACT);
        reply.say(self.expect_inquiry().testimony(source));
        self.enter(Entry::Exhibit(source), reply);
        if source == Source::Countess && self.errand(Obstacle::Driver).is_some() {
            reply.gap();
            reply.say(source::LETTER_WRITTEN);
            self.items.receive(Item::Letter, self.place, reply);
        }
    }

    /// The clock or the log. It takes both to give the time of the theft.
    pub fn discover(&mut self, clue: Clue, reply: &mut Reply) {
        self.notebook.enter(clue);
        reply.fire(rule::CLUE);
        reply.say(self.narrator().evidence(clue));
        reply.gap();
        match self.expect_inquiry().hunt.filter(|_| self.knows_time_of_theft()) {
            Some(hunt) => {
                reply.fire(rule::TIME_OF_THEFT);
                reply.say(liars_text::time_found(self.expect_inquiry(), hunt));
            }
            None if clue == Clue::Clock => reply.say(liars_text::LOG_WANTING),
            None => reply.say(liars_text::CLOCK_WANTING),
        }
    }
}
