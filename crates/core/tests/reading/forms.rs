//! A sample of each form with rules or clothes of its own, however it is saved.

use wiggleroom_core::text::{self, Format, ReadOptions};
use wiggleroom_core::{Board, Cell, Floor};

use super::{all_read_as, all_refused, board, options};

const HUARONG: &str = "BAAC/BAAC/DEEF/GHIJ/G..J";
const SOLDIERS_ABREAST: &str = "BAAC/BAAC/DEFG/HIIJ/H..J";
const SIX: &str = "1 5 2/4 0 3/7 8 6";
const CARS: &str = "..B.CC/..B..D/AAB..D/#....D/.EE.../......";
const CAR_OUT: &str = "....../....../....AA/....../....../....../rules: rush-hour";

/// Each sample with its format, and the position and the goal that it means.
const SAMPLES: &[(&str, &str, &str, &str)] = &[
    ("rush-hour", "ooBoCCooBooDAABooDxooooDoEEooooooooo", CARS, CAR_OUT),
    ("rush-hour", "07 ..B.CC..B..DAAB..Dx....D.EE......... 211", CARS, CAR_OUT),
    ("rush-hour", "ooBoCC\nooBooD\nXXBooD\nxooooD\noEEooo\noooooo", CARS, CAR_OUT),
    (
        "rush-hour",
        ". . B . A A\n. . B . . O\nX X B . . O\n# . . . . O\n. E E . . .\n. . . . . .",
        CARS,
        CAR_OUT,
    ),
    ("rush-hour", "..b.cc\n..b..o\naab..o\nx....o\n.ee...\n......", CARS, CAR_OUT),
    (
        "berkeley",
        "2 3\n0 0 1 0\n0 1 0 1\n1 2 1 2\n\n0 2 1 2\n0 0 0 0",
        "AB./A.C",
        "B.A/..A/alike: shapes",
    ),
    ("toronto-arrows", "^11^\nv11v\n2<>2\n^22^\nv..v", "BAAC/BAAC/DEEF/GHIJ/G..J", ""),
    ("toronto-arrows", "<><>\n11^^\n11vv\n<>22\n22..", "BBCC/AADE/AADE/FFGH/IJ..", ""),
    ("toronto-arrows", "<>2\n2..\n\n22.\n.<>", "AAB/C..", "BC./.AA/alike: shapes"),
    ("toronto-digits", "2113\n2113\n7777\n4556\n4006", SOLDIERS_ABREAST, ""),
    ("toronto-digits", "1177\n1177\n2345\n2345\n6600", "AABC/AADE/FGHI/FGHI/JJ..", ""),
    ("shape-codes", "2 1 1 2\n2 1 1 2\n4 4 4 4\n2 3 3 2\n2 0 0 2", SOLDIERS_ABREAST, ""),
    (
        "shape-codes",
        "[[7,7,7,7],[5,9,9,5],[5,9,9,5],[1,7,7,1],[1,0,1,0]]",
        "BBCC/DAAE/DAAE/FGGH/I.J.",
        "",
    ),
    ("shape-codes", "1001\n1001\n3333\n1221\n1..1", SOLDIERS_ABREAST, ""),
    ("shape-codes", "VBBV\nVBBV\nSHHS\nVSSV\nV..V", HUARONG, ""),
    ("anchors", "35131111241232231001", HUARONG, ""),
    (
        "rush-hour",
        "+------+\n|..B.CC|\n|..B..D|\n|AAB..D->\n|x....D|\n|.EE...|\n|......|\n+------+",
        CARS,
        CAR_OUT,
    ),
    ("tiles", "Before\tAfter\n1 5 2\t1 2 3\n4 0 3\t8 0 4\n7 8 6\t7 6 5", SIX, "1 2 3/8 0 4/7 6 5"),
    ("pattern-tiles", "to\not\nt.\n\nTT\nOO\nT.", "t o/o t/t 0", "t t/o o/t 0/rules: tiles"),
    ("blocks", "0x110_2113_2453_6457_889a", ".AA./BAAC/BDEC/FDEG/HHIJ", ""),
    ("blocks", "1 1 0\n2 3 0\n\n0 1 1\n0 2 3", "11./23.", ".11/.23"),
    ("blocks", "a=[[2,1,1,3],\n[2,1,1,3],\n[4,5,5,6],\n[7,8,9,10],\n[7,0,0,10]]", HUARONG, ""),
    ("blocks", "123\n4 6\n758\n\n123\n456\n78.", "123/4.6/758", "123/456/78."),
    ("chinese-names", "马曹曹张\n马曹曹张\n兵兵兵兵\n赵关关黄\n赵空空黄", SOLDIERS_ABREAST, ""),
    ("chinese-names", "将曹操将\n将曹操将\n卒关羽卒\n马卒卒黄\n超空空忠", HUARONG, ""),
    (
        "drexel",
        "4,5,\n1,1,1,1,\n1,2,3,1,\n1,2,0,1,\n1,0,12,1,\n1,1,-1,1,",
        "####/#AB#/#A.#/#.C#/##=#",
        "..../..../..../..A./..A.",
    ),
    (
        "gnome",
        "#####\n#**a#\n#$  #\n#--##\n\n  ..",
        "#####/#AAa#/#B..#/#==##/...../.....",
        "...../...../...../...../...../..AA.",
    ),
    (
        "klotski-json",
        "{\"boardSize\": [2, 3], \"escapePoint\": [0, 2],\n\"blocks\": [{\"shape\": [2, 1], \"position\": [0, 0]},\n{\"position\": [0, 1], \"shape\": [1, 1], \"directions\": [1, 3]}]}",
        "AB./A..",
        "..A/..A/across: B",
    ),
    ("sbp", "size 3 2\ninitial\n0A\n0 B\ntarget\n  0\n  0\nend", "CA./C.B", "..C/..C"),
    ("count-and-gap", "8\n-1\n1 5 2\n4 0 3\n7 8 6", SIX, ""),
    ("count-and-gap", "8\n4\n1 5 2\n4 0 3\n7 8 6", SIX, "1 2 3/4 0 5/6 7 8"),
    (
        "tile-positions",
        "2 2\nstarting positions for each tile:\n3\n0\n2\n1\ngoal positions:\n1\n0\n2\n3",
        "1 3/2 0",
        "1 0/2 3",
    ),
    ("pattern-tiles", "3 - 1\n- 2 -\n\n1 2 3\n- - -", "3 0 1/0 2 0", "1 2 3/0 0 0"),
    ("pattern-tiles", "1 1 2\n2 0 1\n\n1 2 1\n2 1 0", "1 1 2/2 0 1", "1 2 1/2 1 0"),
    (
        "pattern-tiles",
        "DEED\nNOO.\n\nNODE\nODE.",
        "D E E D/N O O 0",
        "N O D E/O D E 0/rules: tiles",
    ),
    (
        "pattern-tiles",
        "1 2 3\n4 0 5\n# 6 7\n\n1 2 3\n4 5 6\n# 7 0",
        "1 2 3/4 0 5/# 6 7",
        "1 2 3/4 5 6/# 7 0",
    ),
    ("pattern-tiles", "1 2 3\n4 # 5\n0 6 7", "1 2 3/4 # 5/0 6 7", "1 2 3/4 # 5/6 7 0"),
    ("tiles", "np.array([[1, 5, 2],\n  [4, 0, 3],\n  [7, 8, 6]], dtype=int32)", SIX, ""),
    ("tiles", "tensor([[1., 5., 2.], [4., 0., 3.], [7., 8., 6.]])", SIX, ""),
    ("tiles", "[np.int64(1), np.int64(5), np.int64(2), 4, 0, 3, 7, 8, 6]", SIX, ""),
    ("tiles", "vec![vec![1, 5, 2], vec![4, 0, 3], vec![7, 8, 6]]", SIX, ""),
    ("tiles", "\"1 5 2\\n4 0 3\\n7 8 6\\n\"", SIX, ""),
    ("tiles", "| a | b | c |\n|-|-|-|\n| 1 | 5 | 2 |\n| 4 |   | 3 |\n| 7 | 8 | 6 |", SIX, ""),
    ("tiles", "152 403 786", SIX, ""),
    ("tiles", "152 4b3 786\n\nb12 345 678", SIX, "0 1 2/3 4 5/6 7 8"),
    ("tiles", "152\n4b3\n786\n\nb12\n345\n678", SIX, "0 1 2/3 4 5/6 7 8"),
    ("tiles", "1 2 3 4\n5 6 B 7\n9 10 11 8", "1 2 3 4/5 6 0 7/9 10 11 8", ""),
    ("tiles", "1 5 2\n4 3 6\n7 8", "1 5 2/4 3 6/7 8 0", ""),
    (
        "tiles",
        "Goal state     Start state\n1 2 3          1 5 2\n8   4          4   3\n7 6 5          7 8 6",
        SIX,
        "1 2 3/8 0 4/7 6 5",
    ),
    ("tiles", "1 5 2      1 2 3\n4 0 3  ->  8 0 4\n7 8 6      7 6 5", SIX, "1 2 3/8 0 4/7 6 5"),
    ("blocks", "AAB   ...\nC..   .AA", "AAB/C..", ".../.AA"),
    (
        "blocks",
        "array([[2, 1, 1, 3],\n [2, 1, 1, 3],\n [4, 5, 5, 6],\n [7, 8, 9, 10],\n [7, 0, 0, 10]])",
        HUARONG,
        "",
    ),
    (
        "blocks",
        "String level = \"BAAC\"\n  + \"BAAC\"\n  + \"DEEF\"\n  + \"GHIJ\"\n  + \"G  J\";",
        HUARONG,
        "",
    ),
    ("blocks", "'BAAC\\n' +\n'BAAC\\n' +\n'DEEF\\n' +\n'GHIJ\\n' +\n'G..J'", HUARONG, ""),
    ("blocks", "0x2113_2113_4556_789a_700au128", HUARONG, ""),
    ("blocks", "______\n|BAAC|\n|BAAC|\n|DEEF|\n|GHIJ|\n|G  J|\n======", HUARONG, ""),
    (
        "blocks",
        "| | | | |\n|:-|:-|:-|:-|\n|B|A|A|C|\n|B|A|A|C|\n|D|E|E|F|\n|G|H|I|J|\n|G| | |J|",
        HUARONG,
        "",
    ),
    ("blocks", "S.S\nAA.\n\n...\nS..", "S.B/AA.", ".../S../alike: SB"),
    ("blocks", "S . S\nA A .\n\n. . .\n. A A\nAcross: A, S", "S.B/AA.", ".../.AA/across: ABS"),
];

/// All that a puzzle is, but for the labels of its blocks: the floor, and each group of alike
/// blocks with its targets.
pub(super) fn essence(board: &Board) -> impl PartialEq + std::fmt::Debug + use<> {
    let floor: Vec<Floor> = board.size().cells().map(|cell| board.floor(cell)).collect();
    let group = |first| {
        let ids = || board.ids().filter(move |&id| board.first_alike(id) == first);
        let mut blocks: Vec<_> =
            ids().map(|id| (board[id].cells().collect::<Vec<Cell>>(), board[id].axis())).collect();
        let mut targets: Vec<Cell> = ids().filter_map(|id| board.target(id)).collect();
        blocks.sort();
        targets.sort();
        (blocks, targets, board.has_tiles().then(|| board[first].label().to_owned()))
    };
    let mut groups: Vec<_> =
        board.ids().filter(|&id| board.first_alike(id) == id).map(group).collect();
    groups.sort();
    (board.size(), board.kind(), floor, groups)
}

/// The text as editors, other systems and people would leave it.
pub(super) fn saved_otherwise(text: &str) -> Vec<String> {
    let utf_16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    let each_line = |before: &str, after: &str| {
        text.split('\n').map(|line| format!("{before}{line}{after}\n")).collect()
    };
    vec![
        text.into(),
        text.replace('\n', "\r\n") + "\r\n",
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        text::decode(&utf_16).unwrap(),
        format!("My favourite puzzle\n{text}"),
        format!("Tricky\n\n{text}\n\n"),
        format!("\n# From the attic\n{text}\n"),
        format!("```\n{text}\n```"),
        format!("Title\n=====\n{text}"),
        format!("** Nice **\n{text}"),
        each_line("> ", ""),
        each_line("    ", ""),
        each_line("\t", ""),
    ]
}

#[test]
fn each_form_is_read_without_a_note_however_it_is_saved() {
    let mut faults = Vec::new();
    for &(format, sample, position, goal) in SAMPLES {
        let meant =
            board(&if goal.is_empty() { position.into() } else { format!("{position}//{goal}") });
        let named = options(None, Some(Format::from_name(format).unwrap()), None);
        let plain = ReadOptions::default();
        let texts = saved_otherwise(sample).into_iter().map(|text| (text, &plain));
        for (text, options) in texts.chain([(sample.into(), &named)]) {
            let is_told_title =
                |notes: &[_]| format == "sbp" && notes.len() <= 2 && text.len() > sample.len();
            match text::understand(&text, options) {
                Ok(read)
                    if essence(&read.board) == essence(&meant)
                        && (read.notes.is_empty() || is_told_title(&read.notes)) => {}
                found => faults.push(format!(
                    "{text:?}: {:?}",
                    found
                        .map(|read| (read.board.to_string(), read.notes))
                        .map_err(|error| error.to_string())
                )),
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_case_of_a_list_is_a_puzzle() {
    let (one, other) = (board(SIX), board("1 2 3/4 5 6/0 7 8"));
    for (sample, count) in [
        ("2\n1 5 2\n4 0 3\n7 8 6\n1 2 3\n4 5 6\n0 7 8", 2),
        ("2\n\n1 5 2\n4 0 3\n7 8 6\n\n1 2 3\n4 5 6\n0 7 8", 2),
        ("2\n3\n1 5 2\n4 0 3\n7 8 6\n3\n1 2 3\n4 5 6\n0 7 8", 2),
        ("2\n1524x3786\n123456x78", 2),
        ("1\n1 5 2\n4 0 3\n7 8 6", 1),
        ("Case 1:\n1 5 2\n4 0 3\n7 8 6\n\nCase 2:\n1 2 3\n4 5 6\n0 7 8", 2),
        ("Puzzle #7 (easy)\n1 5 2/4 0 3/7 8 6\nPuzzle #12\n1 2 3/4 5 6/0 7 8", 2),
        ("3\n1 5 2\n4 0 3\n7 8 6\n\n1 2 3\n4 5 6\n0 7 8\n\n1 5 2\n4 0 3\n7 8 6", 3),
        ("1 5 2 4 x 3 7 8 6\n1 2 3 4 5 6 x 7 8\n1 5 2 4 x 3 7 8 6", 3),
    ] {
        for text in saved_otherwise(sample) {
            let cases = text::cases(&text, &ReadOptions::default());
            let boards: Vec<_> = cases.into_iter().map(|case| case.map(|it| it.board)).collect();
            let meant = [&one, &other, &one].map(|board| Ok(board.clone()));
            assert_eq!(boards, meant[..count], "{text:?}");
        }
    }
}

#[test]
fn pictures_under_headings_or_in_paragraphs_are_cases_too() {
    let (cars, blocks) = (CARS.replace('/', "\n"), HUARONG.replace('/', "\n"));
    let read = |text: &str| -> Vec<_> {
        let cases = text::cases(text, &ReadOptions::default()).into_iter();
        cases.map(|case| case.map(|it| it.board).map_err(|error| error.line())).collect()
    };
    let [park, tray] = [CARS, HUARONG].map(|text| Ok(board(text)));
    let other = "......\n......\nAA.F..\n...F..\n......\n......";
    assert_eq!(read(&format!("{cars}\n\n{other}")), [park.clone(), Ok(board(other))]);
    assert_eq!(read(&[&*blocks; 3].join("\n\n")), [tray.clone(), tray.clone(), tray.clone()]);
    let levels = format!("Level 1\n{blocks}\nLevel 2\n1 2\n2 0\nLevel 3\n{cars}");
    assert_eq!(read(&levels), [tray, Err(Some(9)), park]);
}

#[test]
fn a_side_before_a_start_and_its_goal_is_no_count() {
    let rows = "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15";
    assert!(board(&format!("4\n{rows}\n\n{rows}")).is_solved());
}

#[test]
fn spaces_may_break_a_line_of_rush_hour_or_be_its_empty_cells() {
    all_read_as(
        CARS,
        &[
            "ooBoCCooBooDAABooD xooooDoEEooooooooo",
            "ooBoCCooBoo DAABooDxooooDoEEooooooooo",
            "..B.CC..B..D AAB..Dx....D .EE.........",
            "07 ooBoCC ooBooD AABooD xooooD oEEooo oooooo 211",
            "  B CC  B  DAAB  Dx    D EE         ",
        ],
    );
    all_refused(&[
        ("ooBoCC ooBooD AABooD xooooD oEEooo ooooo", "as Rush Hour, there are 35 cells, not 36"),
        ("ooBoCC BooDAABooDxooooDoEEooooooooo", "as Rush Hour, there are 34 cells, not 36"),
    ]);
}

#[test]
fn each_line_of_a_rush_hour_database_is_a_case() {
    let word = CARS.replace('/', "").replace('.', "o");
    let cases = text::cases(&format!("{word}\n\n{word}\n{}", &word[..30]), &ReadOptions::default());
    let [Ok(one), Ok(other), Err(short)] = &cases[..] else { panic!("{cases:?}") };
    assert_eq!((one, short.line()), (other, Some(4)));
}

#[test]
fn a_slip_in_one_case_spoils_no_other() {
    let cases = text::cases("2\n1 5 2 4 0 3 7 8 8\n1 5 2 4 0 3 7 8 6", &ReadOptions::default());
    let [Err(slip), Ok(sound)] = &cases[..] else { panic!("{cases:?}") };
    assert_eq!((slip.line(), &sound.board), (Some(2), &board(SIX)));
}

#[test]
fn among_several_empty_lines_a_berkeley_goal_needs_its_heading() {
    let unclear = "line 6: as a Berkeley tray, it needs a goal, and with several empty lines";
    let [apart, covering] =
        ["0 2 1 2", "0 1 1 1"].map(|goal| format!("2 3\n0 0 1 0\n\n0 1 0 1\n\n{goal}"));
    all_refused(&[(&apart, unclear), (&covering, unclear)]);
    all_read_as("AB./A..//..A/..A", &["2 3\n0 0 1 0\n\n0 1 0 1\n\nGoal:\n0 2 1 2"]);
}

#[test]
fn a_berkeley_goal_may_be_given_apart() {
    let tray = "2 3\n0 0 1 0\n\n0 1 0 1\n1 2 1 2";
    let read = |goal| text::read(tray, &options(Some(goal), None, None));
    let meant = Ok(board("AB./A.C//B../.../alike: shapes"));
    assert_eq!(read("0 0 0 0\r\n"), meant);
    assert_eq!(read("2 3\n0 0 0 0"), meant);
    assert_eq!(read("..A/..A"), Ok(board("AB./A.C//..A/..A")));
    let error = read("0 0 0 0\n1 0 1 1").unwrap_err();
    assert_eq!(
        error.to_string(),
        "as a Berkeley tray, in the goal, there are more 2x1 blocks than on the board"
    );
    assert_eq!(error.goal_line(), Some(2));
}

#[test]
fn rules_may_follow_any_picture_or_be_given_with_the_goal() {
    let cars = board(&format!("{CARS}//{CAR_OUT}"));
    let read = |text: &str, goal| text::read(text, &options(Some(goal), None, None));
    assert_eq!(read(CARS, "rules: rush-hour").as_ref(), Ok(&cars));
    assert_eq!(read(&cars.to_string(), &CAR_OUT[..41]).as_ref(), Ok(&cars));
    assert_eq!(board(&format!("Rules: Rush Hour\n{CARS}//{}", &CAR_OUT[..41])), cars);
    assert!(read("AA/B.", "BA/A./rules: tiles").unwrap().has_tiles());
    assert_eq!(board("Rules: slide the tiles\n1 2\n0 3"), board("1 2/0 3"));
}

#[test]
fn a_refusal_names_the_form_that_it_saw() {
    all_refused(&[
        ("5 4\n0 0 1 1\n0 2 0 3\n1 2 1 3", "as a Berkeley tray, it needs a goal"),
        (
            "5 4\n0 0 1 1\n0 2 0 3\n1 1 1 3",
            "line 4: as a Berkeley tray, two blocks cover row 2, column 2",
        ),
        (
            "5 4\n0 0 1 1\n0 2 0 3\n1 2 1 4",
            "line 4: as a Berkeley tray, a block does not lie within the 4x5",
        ),
        (
            "5 4\n0 0 1 1\n0 2 0 3\n1 2 l 3",
            "line 4: as a Berkeley tray, this line is not a block's four",
        ),
        ("500 4\n0 0 1 1", "as a Berkeley tray, a tray is from 1x1 to 100x100"),
        ("ooBoCCooBooDAABooDxooooDoEEoooooooo", "as Rush Hour, there are 35 cells, not 36"),
        ("ooBoCCooBooDooBooDxooooDoEEooooooooo", "as Rush Hour, there is no car A or X"),
        ("..B.CC/..B..D/AAB..D/.....D/.EE.../.E....", "as Rush Hour, E is not a vehicle"),
        (
            "^11^\nv11v\n2<>2\n^22v\nv..^",
            "line 4: as Toronto's arrows, \"v\" at row 4, column 4 is not part",
        ),
        (
            "1122\n1122\n3333\n3333\n3003",
            "as shape codes, \"1\" could stand for more than one shape",
        ),
        (
            "4,4,\n1,1,1,1,\n1,3,0,1,\n1,0,0,1,\n1,1,-1,1,",
            "as a Drexel board, there must be one master",
        ),
        ("#####\n#**a#\n#--##\n  .", "as a GNOME Klotski level, the goal's cells do not give"),
        ("[{shape: [1, 1], position: [0, 0], directions: [0]}]", "may go one way but not back"),
        ("[{shape: [1, 1], position: [0]}]", "as Klotski in JSON, \"position\" is missing"),
        ("8\n9\n1 5 2\n4 0 3\n7 8 6", "line 2: as a count, a gap and tiles, \"9\" is not a cell"),
        (
            "3\n\n1 2/3 0\n\n1 2/0 3",
            "line 1: as a list of cases, the count is 3, but 2 boards follow",
        ),
        ("2\n1 5 2 4 0 3 7 8 6\n1 5 2 4 3 0 7 8 6", "there are 2 puzzles here"),
        ("1 1 2\n2 0 1\n\n1 2 2\n2 1 0", "the board has 3 of tile 1, but the goal has 2"),
        (
            "1 1\n2 2\n3 0\n\n2 2\n1 1\n3 0",
            "add a line \"format: pattern-tiles\" or \"format: blocks\"",
        ),
        ("1 1 2\n1 2 2\n3 3 0", "needs a goal"),
        ("1122\n1134\n.56.\n7gg8\n7g.8", "a goal that is drawn into the board"),
        ("0\n2 1\n3 4\n\n0\n1 2\n3 4", "row 1 has 1"),
        ("A./..//../.A/rules: chess", "\"chess\" is not one of the rules"),
        ("A./..//../.A/across: Q", "block Q is not on the board"),
        ("R2 D L U", "this looks like moves"),
    ]);
}
