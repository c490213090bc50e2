//! A game with its past and its undone future.
//!
//! Undo replays the journal from the nearest checkpoint. That rewinds the RNG with everything
//! else, and costs the same however long the game is.

use std::sync::Arc;

use super::{AnyGame, Commands, Context, Conversation, Effect, Reply};

const MOVES_PER_CHECKPOINT: usize = 128;

#[derive(Clone)]
pub(crate) struct Timeline {
    now: Box<dyn AnyGame>,
    /// A save shares it while it is written, since a copy would double the memory of a long game.
    journal: Arc<Commands>,
    /// How many moves of the journal lead to `now`. The rest can be redone.
    cursor: usize,
    /// The game after 0 moves, after `MOVES_PER_CHECKPOINT`, and so on.
    checkpoints: Vec<Box<dyn AnyGame>>,
    pub conversation: Conversation,
}

impl Timeline {
    pub fn new(start: Box<dyn AnyGame>) -> Self {
        Self {
            checkpoints: vec![start.duplicate()],
            now: start,
            journal: Arc::default(),
            cursor: 0,
            conversation: Conversation::default(),
        }
    }

    /// The timeline of a loaded game, if the first `cursor` moves lead from `start` to `expected`.
    /// The journal was written under that `version` of the game's state.
    pub fn rebuild(
        start: Box<dyn AnyGame>,
        journal: Arc<Commands>,
        cursor: usize,
        version: u32,
        expected: &dyn AnyGame,
    ) -> Option<Self> {
        let (journal, cursor) = match version < start.state_version() {
            true => migrated(start.duplicate(), &journal, cursor, version),
            false => (journal, cursor),
        };
        let mut timeline = Self { journal, ..Self::new(start) };
        (timeline.advance_to(cursor) && timeline.now.same_as(expected)).then_some(timeline)
    }

    pub fn now(&self) -> &dyn AnyGame {
        self.now.as_ref()
    }

    /// The earliest state that undo can reach.
    pub fn start(&self) -> &dyn AnyGame {
        self.checkpoints[0].as_ref()
    }

    pub fn journal(&self) -> &Arc<Commands> {
        &self.journal
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn play(&mut self, line: &str, context: Context<'_>, reply: &mut Reply) -> Effect {
        let (effect, spelling) = self.now.play(line, &mut self.conversation, context, reply);
        if effect.moved {
            let journal = Arc::make_mut(&mut self.journal);
            journal.truncate(self.cursor);
            journal.push(&spelling);
            self.checkpoints.truncate(self.cursor / MOVES_PER_CHECKPOINT + 1);
            self.count_move();
        }
        effect
    }

    /// Takes back a move, and returns its command.
    pub fn undo(&mut self) -> Option<&str> {
        let target = self.cursor.checked_sub(1)?;
        let checkpoint = target / MOVES_PER_CHECKPOINT;
        self.now = self.checkpoints[checkpoint].duplicate();
        self.cursor = checkpoint * MOVES_PER_CHECKPOINT;
        self.advance_to(target);
        self.conversation.waiting = None;
        self.journal.get(target).map(shown)
    }

    /// Whether the move that `undo` would take back is only a pencil mark or a note.
    pub fn ends_in_pencil(&self) -> bool {
        let Some(last) = self.cursor.checked_sub(1) else { return false };
        let first = last - last % MOVES_PER_CHECKPOINT;
        let mut game = self.checkpoints[last / MOVES_PER_CHECKPOINT].duplicate();
        let entries = (first..=last).filter_map(|turn| self.journal.get(turn));
        let effects = entries.map(|entry| game.replay(entry, &mut Reply::muted()));
        effects.last().is_some_and(|effect| effect.pencil)
    }

    /// The command that [`Timeline::redo`] would play. It is tried out first, because an edited
    /// save can hold undone moves that never were.
    pub fn redoable(&self) -> Option<&str> {
        let entry = self.journal.get(self.cursor)?;
        self.now.duplicate().replay(entry, &mut Reply::muted()).moved.then(|| shown(entry))
    }

    /// Plays the next undone move.
    pub fn redo(&mut self, reply: &mut Reply) -> Effect {
        let effect = self.step(reply);
        self.conversation.waiting = None;
        self.conversation.referents.update(std::mem::take(&mut reply.mentioned));
        effect
    }

    fn step(&mut self, reply: &mut Reply) -> Effect {
        let Some(entry) = self.journal.get(self.cursor) else { return Effect::default() };
        let effect = self.now.replay(entry, reply);
        if effect.moved {
            self.count_move();
        }
        effect
    }

    fn advance_to(&mut self, target: usize) -> bool {
        let mut unseen = Reply::muted();
        while self.cursor < target && self.step(&mut unseen).moved {}
        self.cursor == target
    }

    fn count_move(&mut self) {
        self.cursor += 1;
        if self.cursor == self.checkpoints.len() * MOVES_PER_CHECKPOINT {
            self.checkpoints.push(self.now.duplicate());
        }
    }
}

/// An older journal as `game` would write it now, and where its cursor then stands. What was a move
/// under that `version` may be none any longer.
fn migrated(
    mut game: Box<dyn AnyGame>,
    old: &Commands,
    old_cursor: usize,
    version: u32,
) -> (Arc<Commands>, usize) {
    let (mut journal, mut cursor) = (Commands::default(), old_cursor);
    for (place, entry) in old.iter().enumerate() {
        let entry = game.migrate_move(version, entry);
        if game.replay(&entry, &mut Reply::muted()).moved {
            journal.push(&entry);
        } else if place < old_cursor {
            cursor -= 1;
        }
    }
    (journal.into(), cursor)
}

/// An entry of the journal, less what only the game is to read.
fn shown(entry: &str) -> &str {
    entry.split_once('\t').map_or(entry, |(command, _)| command)
}
