//! Word lists as people save them.

use super::*;

const HANGMAN: Wanted = Wanted {
    usable: |word| word.len() >= 3 && word.bytes().all(|letter| letter.is_ascii_lowercase()),
    description: "words of 3 letters or more",
};

fn reading(text: &str, seed: u64) -> Sifted {
    sift(text, "list.txt", &Seed::Number(seed), HANGMAN)
        .unwrap_or_else(|why| panic!("{why}\n{text}"))
}

fn words(text: &str) -> String {
    reading(text, 1).sample.iter().collect::<Vec<_>>().join(" ")
}

fn words_in_sheet(text: &str) -> String {
    let sifted = sift(text, "list.CSV", &Seed::Number(1), HANGMAN).unwrap();
    sifted.sample.iter().collect::<Vec<_>>().join(" ")
}

fn dictionary() -> Vec<String> {
    let letters = || 'a'..='z';
    letters().flat_map(|a| letters().map(move |b| format!("{a}{b}ing"))).collect()
}

const SPELLINGS: &str = "because friend people";

#[test]
fn a_list_is_read_whatever_its_marks_and_its_title() {
    for title in ["", "Spellings\n", "Week 3 spellings:\n\n", "25 December\n", "# Year 4\nMonday\n"]
    {
        for list in [
            "1. because\n2. friend\n3. people",
            "1)because\n2)friend\n10)people",
            "(1) because,\n(2) friend,\n(3) people.",
            "1 - because\n2 - friend\n3 - people",
            "1.\tbecause\t2.\tfriend\n3.\tpeople\n4.",
            "a) because\nb) friend\nc) people",
            "i. because\nii. friend\niv. people",
            "- because\n- friend\n- people",
            "a)\u{a0}because\nb)\u{a0}friend\u{a0}- a pal\nc)\u{a0}people",
            "*because\n*friend\n*people",
            "  • Because\n  • Friend\n  • People",
            "\u{f0b7}\tbecause\no\tfriend\n- [ ] people",
            "1. because - why, in short\n2. friend: a pal\nHarder\n3. people (noun)",
        ] {
            assert_eq!(words(&format!("{title}{list}\n")), SPELLINGS, "{title}{list}");
        }
    }
    assert_eq!(words("Spellings\n1. because\n2. friend\n"), "because friend");
    assert_eq!(words("Spellings\n1 because\n2 friend\n3 people\n"), SPELLINGS);
    assert_eq!(words("1. because 2. friend 3. people\n"), SPELLINGS);
}

#[test]
fn commas_may_stand_on_a_line_or_at_its_end() {
    for title in ["", "Animals\n", "Spellings:\n", "Spellings, week 3\n", "25 December\n"] {
        for list in [
            "because, friend, people",
            "because,friend,people",
            "because; friend; people",
            "because, friend and people.",
            "because, friend, and people",
            "because,\u{a0}friend\u{a0}and\u{a0}people",
            "\"because\", \"friend\", \"people\"",
            "because,\nfriend,\npeople",
            "because,\nfriend,\npeople,",
            "because, friend,\npeople",
            "because, friend\npeople, because",
            "Week 1: because, friend\nWeek 2: people, because",
        ] {
            assert_eq!(words(&format!("{title}{list}\n")), SPELLINGS, "{title}{list}");
        }
    }
}

#[test]
fn a_table_gives_its_first_column_of_words() {
    for table in [
        "because,why\nfriend,pal\npeople,folk",
        "word,clue\nbecause,why\nfriend,pal\npeople,folk",
        "Item,Kind\nbecause,why\nfriend,pal\npeople,folk",
        "word, kind\nbecause, why\nfriend, pal\npeople, folk",
        "item,count\nbecause,3\nfriend,2\npeople,1",
        "because, for that reason\nfriend, a pal\npeople, men and women",
        "\"because\",\"for, that\nreason\"\n\"friend\",\"a \"\"pal\"\"\"\n\"people\",folk",
        "sep=;\nWord;Clue\nbecause;why, in short\nfriend;pal\npeople;folk",
        "Class 4,,\n,,\nWord,Clue,Level\nbecause,why,1\nfriend,,2\npeople,folk,1\n,,",
        "Animals,\nbecause,why\nfriend,pal\npeople,folk",
        "because,\nfriend,pal\npeople,folk",
        "About,,Marks\nword,clue,level\nbecause,why,1\nfriend,pal,2\npeople,folk,1\nTotal,,4",
        "clue,word\nwhy,because\npal,friend\nfolk,people",
        "a reason,because\na pal,friend\nthe folk,people",
        "No,Word\n1,because\n2,friend\n3,people",
        ",word\n0,because\n1,friend\n2,people",
        "because\twhy\nfriend\tpal\npeople\tfolk",
        "word\tnotes\nbecause\nfriend\npeople",
        "No\tWord\tClue\n1\tbecause\twhy\n2\tfriend\tpal\n3\tpeople\tfolk",
        "\"word\"\n\"because\"\n\"friend\"\n\"people\"",
    ] {
        assert_eq!(words(&format!("{table}\n")), SPELLINGS, "{table}");
        assert_eq!(words_in_sheet(&format!("{table}\n")), SPELLINGS, "{table}");
    }
    assert_eq!(words_in_sheet("word\nbecause\nfriend\npeople\n"), SPELLINGS);
    assert_eq!(words_in_sheet("because, why\nfriend, pal\npeople, folk\n"), SPELLINGS);
    assert_eq!(words("word\nwork\nworld\n"), "word work world");
    assert_eq!(words("Word\nbecause\nfriend\npeople\n"), SPELLINGS);
    assert_eq!(words("Because\nfriend\npeople\n"), SPELLINGS);
    assert_eq!(words("because,friend,people\n"), SPELLINGS);
    assert_eq!(words("word,a unit of speech\nfriend,a pal\n"), "friend word");
    assert_eq!(words("chat,cat\nmot,word\nchien,dog\n"), "chat chien mot");
    assert!(sift("word,clue,level\n", "list.txt", &Seed::Number(1), HANGMAN).is_err());
}

#[test]
fn a_count_or_a_meaning_after_each_word_is_left_out() {
    let notes =
        [" 900", "  1,200", " - a reason, or so", ": a reason", " (conj., n.)", " = why", " [n]"];
    for title in ["", "Spellings\n", "Week 3\n", "Word - Meaning\n", "# A note\n", "25 December\n"]
    {
        for note in notes {
            let list = format!(
                "{title}because{note}\nfriend{note}\nWeek 4:\npeople{note}\nfriend{note}\n"
            );
            assert_eq!(words(&list), SPELLINGS, "{list}");
        }
    }
    assert_eq!(words("Week 3\nBecause - why\nFriend: a pal\nPeople (noun)\n"), SPELLINGS);
}

#[test]
fn an_ending_in_brackets_is_left_out_and_a_bar_stands_between_words() {
    for list in [
        "because\nfriend(ly)\npeople",
        "because | friend\npeople | because",
        "because(s)\nfriend | people",
        "because\nbecause\nbecause\nfriend | people",
        "because (conj.), friend(ly), people",
        "1. because\n2. friend(ly) | people\n3. people | friend",
        "because | a reason\nfriend | a pal\npeople | men and women",
    ] {
        assert_eq!(words(&format!("{list}\n")), SPELLINGS, "{list}");
    }
}

#[test]
fn the_column_headed_as_the_words_is_played_wherever_it_stands() {
    for (header, row) in [
        ("Teacher,Spelling", "Smith,@"),
        ("Class 4,\nteacher,spelling", "smith,@"),
        ("Teacher, Spelling list", "Mrs Smith, @"),
        ("About,,,Marks\nTeacher,Spelling,Day,Mark\nJones,people,1,n/a", "Smith,@,2,5"),
        ("Teacher,Spelling,Mark\nJones,people,n/a", "Smith,@,5"),
        ("Term;Pupil;Spelling word", "Autumn;Ann;@"),
        ("| Teacher | Word |\n|---|---|", "| Smith | @ |"),
    ] {
        let rows: String = SPELLINGS.split(' ').map(|it| row.replace('@', it) + "\n").collect();
        assert_eq!(words(&format!("{header}\n{rows}")), SPELLINGS, "{header}");
    }
}

#[test]
fn three_columns_of_words_are_all_played() {
    for title in ["", "Animals\n", "Animals\n=======\n\n", "Week 3\n"] {
        for grid in [
            "cat,dog,hen\nfox,owl,pig",
            "cat;dog;hen\nfox;owl;pig",
            "cat\tdog\then\nfox\towl\tpig",
            "cat     dog     hen\nfox     owl     pig",
            "  cat  dog  hen  \n  fox  owl\n  pig",
            "1. cat    2. dog    3. hen\n4. fox    5. owl    6. pig",
            "| cat | dog | hen |\n| fox | owl | pig |",
        ] {
            assert_eq!(
                words(&format!("{title}{grid}\n")),
                "cat dog fox hen owl pig",
                "{title}{grid}"
            );
        }
    }
}

#[test]
fn an_underlined_title_is_not_played() {
    for rule in ["=======", "-------", "---", "_______", "~~~~~~~~~~", "*******", "———————"]
    {
        for list in [
            format!("Animals\n{rule}\nbecause\nfriend\npeople\n"),
            format!("{rule}\nanimals\n{rule}\nbecause\nfriend\n\nMore\n{rule}\npeople\n"),
        ] {
            assert_eq!(words(&list), SPELLINGS, "{list}");
        }
    }
    assert_eq!(words("because\nfriend\n----------\npeople\n"), SPELLINGS);
}

#[test]
fn whatever_is_passed_over_is_told() {
    let advice = "To play every word, put one on each line.";
    for (list, told) in [
        ("cat\nfox", "the list.".into()),
        ("Pets\n====\ncat\nfox", "the list. Skipped 1 heading (\"Pets\").".into()),
        ("cat - purrs\nfox (red)", "the list. Skipped 2 notes (such as \"purrs\").".into()),
        (
            "cat,dog\nfox,owl",
            format!("column 1 of the table. Skipped 2 other cells (such as \"dog\"). {advice}"),
        ),
        (
            "cat,noun,easy\nfox,noun,hard",
            format!("column 1 of the table. Skipped 4 other cells (such as \"noun\"). {advice}"),
        ),
    ] {
        assert_eq!(reading(list, 1).account, format!("Kept 2 words from {told}"));
    }
}

#[test]
fn an_unclosed_quote_loses_no_row() {
    for table in [
        "because,\"why\nfriend,pal\npeople,folk",
        "\"because,why\nfriend,pal\npeople,folk",
        "because,\"why\nfriend,\"a pal\"\npeople,\"folk",
        "because,\"why\n\"friend\",\"a pal\"\n\"people\",folk",
        "because,\"why\nfriend,pal\npeople,over 60\"",
        "because,\"\nfriend,\"\npeople,\"",
        "\"because\nfriend\npeople",
    ] {
        assert_eq!(words(&format!("{table}\n")), SPELLINGS, "{table}");
        assert_eq!(words(&format!("{}\n", table.replace(',', "\t"))), SPELLINGS, "{table}");
    }
}

#[test]
fn a_hunspell_dictionary_loses_its_count_and_its_flags() {
    let dictionary = "3\n\tcomment\nbecause\nfriend/SM\tpo:noun\npeople po:noun\n";
    assert_eq!(words(dictionary), SPELLINGS);
    let unflagged =
        sift("3\nbecause\nfriend\npeople po:noun\n", "en.dic", &Seed::Number(1), HANGMAN);
    assert!(unflagged.unwrap().sample.iter().eq(SPELLINGS.split(' ')));
    assert_eq!(words("2030\nSpellings:\n1. because\n2. friend\n3. people\n"), SPELLINGS);
}

#[test]
fn a_stray_line_does_not_change_how_a_plain_list_is_read() {
    for stray in [
        "1066",
        "and/or",
        "# a, b",
        "Week 3",
        "Name: Ann",
        "Words (hard)",
        "My own list\nName: ___\nDate: ___",
    ] {
        let reading = reading(&format!("{stray}\nbecause\nfriend\npeople\n"), 1);
        assert!(reading.sample.iter().eq(SPELLINGS.split(' ')), "{stray}");
    }
}

#[test]
fn accents_are_dropped_where_over_a_tenth_of_the_words_have_them() {
    assert_eq!(
        words("École\nchat\ncœur\nStraße\ne\u{301}te\u{301}\n"),
        "chat coeur ecole ete strasse"
    );
    let with_cafe = |others: usize| words(&format!("café\n{}", dictionary()[..others].join("\n")));
    assert!(with_cafe(8).contains("cafe") && !with_cafe(9).contains("cafe"));
}

#[test]
fn a_game_that_can_use_accents_gets_them() {
    let wanted = Wanted { usable: |_| true, description: "words" };
    let reading = sift("école\nchat\n", "list.txt", &Seed::Number(1), wanted).unwrap();
    assert!(reading.sample.iter().eq(["chat", "école"]));
}

#[test]
fn a_short_list_keeps_its_capitalised_words_and_accounts_for_the_rest() {
    let list = "Pear\napple\n\n plum \nice cream\ncafé\ndog's\nox\nAPPLE\n";
    assert_eq!(words(list), "apple pear plum");
    assert_eq!(
        reading(list, 1).account,
        "Kept 3 words from the list. Skipped 1 phrase (\"ice cream\"), 1 accented word (\"café\"), \
         1 repeat and 2 unusable words (such as \"dog's\"). The game takes words of 3 letters or \
         more."
    );
}

#[test]
fn a_dictionary_loses_its_names_and_a_list_in_capitals_nothing() {
    let plain = dictionary().join("\n");
    let with_names = format!("{plain}\n{}", plain[..1800].replace("ing", "Town"));
    assert_eq!(words(&with_names), words(&plain));
    assert_eq!(words(&plain.to_uppercase()), words(&plain));
    assert_eq!(
        reading(&with_names, 1).account,
        "Kept 676 words from the list; this game draws on 200 of them. Skipped 300 capitalised \
         names (such as \"aaTown\")."
    );
}

#[test]
fn the_sample_follows_the_seed_and_not_the_order() {
    let sample = |list: &[String], seed| reading(&list.join("\n"), seed).sample;
    let mut list = dictionary();
    let first = sample(&list, 1);
    list.reverse();
    assert_eq!(first.iter().count(), Sample::WORDS);
    assert_eq!(sample(&list, 1), first);
    assert_ne!(sample(&list, 2), first);
}
