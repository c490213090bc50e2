//! What can go in the bag: two treasures and five items.

use parlour::kit::Name;

table! {
    pub enum Thing;

    pub fn lore(self) -> &'static str {
        Brisingamen => "Freyja's necklace, bright as a row of small suns.",
        Draupnir => "The gold ring that drips eight more every ninth night.",
        Mjolnir => "Thor's hammer, short in the handle and warm with thunder.",
        Laevateinn => "The sword that Loki made with runes at the gates of the dead.",
        Gleipnir => "A ribbon spun from cats' footfalls, strong enough to bind a wolf.",
        Svalinn => "The shield that stands before the sun, and is still cold.",
        Gjallarhorn => "Heimdall's horn, which can be heard in all nine worlds.",
    }
}

/// Whatever is not a treasure counts as an item, weapons included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Treasure,
    Weapon,
    Gear,
}

impl Thing {
    pub fn name(self) -> Name {
        let (id, title, synonyms) = match self {
            Self::Brisingamen => {
                ("brisingamen", "Brisingamen", "necklace treasure freyja's row small suns")
            }
            Self::Draupnir => ("draupnir", "Draupnir", "ring treasure golden gold"),
            Self::Mjolnir => ("mjolnir", "Mjolnir", "hammer weapon item thor's handle stolen"),
            Self::Laevateinn => ("laevateinn", "Laevateinn", "sword weapon item blade hilt runes"),
            Self::Gleipnir => ("gleipnir", "Gleipnir", "ribbon item"),
            Self::Svalinn => ("svalinn", "Svalinn", "shield item"),
            Self::Gjallarhorn => ("gjallarhorn", "Gjallarhorn", "horn item heimdall's"),
        };
        Name::new(id, synonyms).titled(title)
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Brisingamen | Self::Draupnir => Kind::Treasure,
            Self::Mjolnir | Self::Laevateinn => Kind::Weapon,
            Self::Gleipnir | Self::Svalinn | Self::Gjallarhorn => Kind::Gear,
        }
    }
}

display_as!(Thing, |thing| thing.name());
