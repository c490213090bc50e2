//! What the passengers of the classic case say of the night, and when caught.

use crate::games::mystery::Suspect;
use crate::games::train::case::ClassicCase;

struct AlibiText {
    /// What they were doing at each landmark, in the order of `Landmark`'s variants.
    deeds: [&'static str; 3],
    /// What follows the landmark.
    otherwise: &'static str,
    confession: &'static str,
}

const ALIBIS: [AlibiText; 5] = [MAJOR, ACTRESS, PROFESSOR, NUN, SALESMAN];

impl ClassicCase {
    pub fn confession(&self) -> &'static str {
        ALIBIS[self.thief as usize].confession
    }

    pub fn alibi(&self, suspect: Suspect) -> String {
        let AlibiText { deeds, otherwise, .. } = ALIBIS[suspect as usize];
        let landmark = self.dossier(suspect).alibi;
        format!("{} {}. {otherwise}", deeds[landmark as usize], landmark.passing())
    }
}

const MAJOR: AlibiText = AlibiText {
    deeds: [
        "\"Movements? Certainly. Showed the steward how we took Kandahar. With the cruet. Had \
            him pinned down",
        "\"Movements? Soup was cold. Held a court of inquiry. Had the steward at attention",
        "\"Movements? Told the steward about my tiger. Did the roar. Had him by the sleeve",
    ],
    otherwise: "Time? Watch was shot off in '97. Rest of the night, alone. Prefer it.\"",
    confession: "The Major sighs, and peels off the moustache. \"Nine years I have had to talk \
        like that,\" he says, in a pleasant light tenor. \"Prison will be a rest.\"",
};

const ACTRESS: AlibiText = AlibiText {
    deeds: [
        "\"Am I a suspect? Oh, how lovely. I was doing my death scene for the steward, \
            darling,",
        "\"An alibi? I have had so many. I was being afraid of the dark at the steward, \
            darling,",
        "\"Is this an interview? I was letting the steward choose between two hats, darling,",
    ],
    otherwise: "He wept, or something. I never know the time, it's so ageing. Otherwise I was alone, \
            like Garbo, but first.\"",
    confession: "Miss Lark rises, finds the light and lets one tear fall. \"Yes! It was I!\" It is \
        the best work she has ever done. \"Will there be photographers, darling?\"",
};

const PROFESSOR: AlibiText = AlibiText {
    deeds: [
        "\"You mean 'where was I', not 'where were I'. You did not say it, but you might \
            have. I was disputing my bill with the steward",
        "\"Define 'where'. No, do not. I was proving to the steward that the train cannot \
            arrive,",
        "\"I shall take that as a question. I was correcting the French on the menu, with the \
            steward holding it,",
    ],
    otherwise: "I do not carry a watch, as they disagree. For the remainder I have only my own word, \
            which I should not accept.\"",
    confession: "The Professor hears you out with his eyes shut. \"Valid,\" he says. \"Valid, and \
        sound. Thirty years of students, and it had to be a porter.\" He gives you an alpha minus.",
};

const NUN: AlibiText = AlibiText {
    deeds: [
        "\"I was teaching the steward humility, my child, at ten francs a point,",
        "\"I was praying with the steward, my child, and he had the better hand,",
        "\"I was asking the steward to find the lady, my child, for the orphans,",
    ],
    otherwise: "We keep no clocks in my order. The rest of the time I was with One who does not give \
            evidence.\"",
    confession: "Sister Agathe squares the pack and lays it down. \"It was for the roof,\" she \
        says. \"Well. It was for a roof. It is in Monte Carlo.\" She gives you back your watch.",
};

const SALESMAN: AlibiText = AlibiText {
    deeds: [
        "\"Me? Sorry. I was showing the steward our spring range,",
        "\"Me? Sorry. I was sewing a button on the steward. It was only loose, but I couldn't \
            rest,",
        "\"Me? Sorry. I was trying to catch the steward's eye. In the end I held on to his \
            coat,",
    ],
    otherwise: "He'll remember, he asked me to stop. I couldn't say when, I've pawned my watch. \
            After that I was with people, but I don't think they noticed.\"",
    confession: "Mr Dimmock stands up straight, and turns out to be rather tall. \"Eleven \
        countries,\" he says, \"and you are the first who ever looked at me.\" He does not say sorry.",
};
