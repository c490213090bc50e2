//! The rules for looking at one thing, and what that teaches.

use super::*;

impl Train {
    pub(super) fn examine(&mut self, noun: Noun, reply: &mut Reply) -> Result<(), MoveError> {
        reply.fire(rule::EXAMINE);
        match noun {
            Noun::Item(item) if self.at_hand(item) => reply.say(item.text().look),
            Noun::Item(item) => return refuse(rule::EXAMINE, text::whereabouts(self, item)),
            Noun::Person(person) => self.observe(person, reply)?,
            Noun::Place(place) if place == self.place => view::space(self, Detail::Full, reply),
            Noun::Place(place) => {
                return refuse(rule::EXAMINE, format!("You are not {}.", place.within()));
            }
            Noun::Prop(prop) => {
                reply.say(prop.look);
                match prop.role {
                    Role::Orders => self.read_orders(reply),
                    Role::Source(source) => reply.say(self.expect_inquiry().sight_of(source, prop)),
                    Role::Obstacle(obstacle) if let Some(errand) = self.errand(obstacle) => {
                        reply.say(errand.refusal())
                    }
                    Role::Door => reply.say(view::ways_out(self, self.place)),
                    Role::Hideout(hideout)
                        if self.known_hideout() == Some(hideout) && !self.recovered() =>
                    {
                        reply.say("It is just the place for an aunt. You had better `search` it.");
                    }
                    _ => {}
                }
            }
            Noun::Clue(clue) if self.inquiry().is_some() && !self.notebook.has(clue) => {
                reply.say(liars_text::LOG_UNREAD)
            }
            Noun::Clue(clue) => self.read_clue(clue, reply),
            Noun::Sapphire if self.recovered() => reply.say(text::SAPPHIRE),
            Noun::Sapphire => reply.say(text::SAPPHIRE_MISSING),
            Noun::Satchel => view::satchel(self, reply),
            Noun::Notebook => self.narrator().notebook(self, reply),
            Noun::Map => map::draw(self, reply),
        }
        self.attend(noun, reply);
        Ok(())
    }

    fn observe(&mut self, person: Person, reply: &mut Reply) -> Result<(), MoveError> {
        self.meet(person, reply)?;
        reply.say(person.manner().look);
        let troubles = self.errands().filter(|errand| errand.subject() == Some(person));
        troubles.for_each(|errand| reply.say(errand.sign()));
        if let Person::Passenger(suspect) = person {
            self.watch(suspect, reply);
        }
        Ok(())
    }
}
