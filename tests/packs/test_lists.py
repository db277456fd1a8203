import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gofish_game.packs.importing.reading import read_text
from gofish_game.packs.making import make_pack
from gofish_game.packs.options import DeckOptions
from gofish_game.packs.remarks import BadDeck, Doubt, Fault, Remark
from gofish_game.packs.saved import from_saved, to_saved
from gofish_game.words.decks import refusal, remark

PAIRS = [
    ["cat", "gato"],
    ["bird", "pájaro"],
    ["spider", "araña"],
    ["polar bear", "oso polar"],
    ["lion", "león"],
]
WORDS = [["the"], ["name"], ["no"], ["null"], ["I"], ["said"]]
SEPARATORS = [("list.csv", each) for each in ("\t", ";", ",", ", ")] + [
    ("list.txt", each) for each in ("\t", " = ", " - ", " – ", " — ", " -- ", ": ", ";", ",", ", ")
]


def lines(rows, separator=",", shape="{}"):
    return "".join(shape.format(separator.join(row), n=n) + "\n" for n, row in enumerate(rows, 1))


@pytest.mark.parametrize(("name", "separator"), SEPARATORS)
@pytest.mark.parametrize("shape", ["{}", "  {}  ", "{}\n", "{n}. {}", "- {}", "• {}", "\xa0{}\u200b"])
def test_any_separator_and_layout_reads_the_same(check_list, name, separator, shape):
    result = check_list(lines(PAIRS, separator, shape), name)
    assert (result.sets, result.said) == (PAIRS, "")


@pytest.mark.parametrize(("name", "separator"), SEPARATORS)
@pytest.mark.parametrize(
    "title", ["Animals\n", "Animals, week 3\n", "Week 3: Animals\n\n", "Animals\nMonday\n\n"]
)
def test_a_title_above_pairs_is_skipped_and_quoted(check_list, name, separator, title):
    result = check_list(title + lines(PAIRS, separator), name)
    assert result.sets == PAIRS
    assert "title" in result.said
    assert "Animals" in result.said


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("rows", [PAIRS, [["ねこ"], ["いぬ"], ["上"], ["рыба"], ["قمر"]]])
def test_any_unicode_encoding_and_line_ending_reads_the_same(check_list, encoding, ending, rows):
    result = check_list(lines(rows).replace("\n", ending).encode(encoding))
    assert (result.sets, result.said) == (rows, "")


def test_windows_1252_is_read_with_a_remark(check_list):
    rows = [*PAIRS, ["today’s egg", "œuf"]]  # letters that Latin-1 lacks
    result = check_list(lines(rows).encode("cp1252"))
    assert result.sets == rows
    assert "Windows-1252" in result.said
    assert "pájaro" in result.said


@pytest.mark.parametrize(
    "text",
    [
        "the, name, no, null, I, said",
        "the, name,\nno, null,\nI, said,\n",
        "1. the, 2. name, 3. no, 4. null, 5. I, 6. said",
        "Sight words\nthe, name, no,\nnull, I, said\n",
        "Sight words, week 3\n\nthe, name, no, null, I, said\n",
        "Mine\n\n" + lines(WORDS),
        "Word\n" + lines(WORDS),
        "Mine\nMonday\n" + lines(WORDS, shape="{n}) {}"),
        lines(WORDS, shape="{n}.\t{}"),
        lines(WORDS, shape="•\t{}"),
        lines(WORDS, shape="\t{}\t"),
        lines(WORDS, shape="{},"),
        lines(WORDS, shape="{};;"),
        "#,Word\n" + lines(WORDS, shape="{n},{}"),
        lines(WORDS).replace("null", "nu\0ll"),
        lines(WORDS).replace("null", "\x1b[32mnull\x1b[0m"),
    ],
)
def test_a_plain_list_in_any_layout(check_list, text):
    assert check_list(text).sets == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "sep=|\n" + lines(PAIRS, "|"),
        "Front,Back\n" + lines(PAIRS),
        "English,Spanish,Notes\n" + lines(PAIRS),
        "No.,Animal,Tier\n" + lines(PAIRS, shape="{n},{}"),
        ",English,Spanish\n" + lines(PAIRS, shape="{n},{}"),
        "English,Spanish\n" + lines(PAIRS[:2]) + "English,Spanish\n" + lines(PAIRS[2:]),
        "Animals,,,\n,,,\n" + lines(PAIRS, ",,", shape=",{},"),
        "Animals, wild and tame\n\n" + lines(PAIRS),
        lines(PAIRS).replace("cat,", "cat, "),
        lines(PAIRS, '" , "', shape='"{}"'),
        lines(PAIRS, shape="{n}.,{}"),
        "```csv\n" + lines(PAIRS) + "```\n",
        "| English | Spanish |\n|---|---|\n" + lines(PAIRS, " | ", shape="| {} |"),
    ],
)
def test_a_table_in_any_layout(check_list, text):
    assert check_list(text, "list.csv").sets == PAIRS


@pytest.mark.parametrize(
    "marks",
    [
        *([sign + "\t"] * 5 for sign in "o§Ø\uf0d8\uf0fc►→❖✅+>"),
        *([sign] * 5 for sign in ("► ", "⭐ ", "➡️ ", "> ", "・", "[ ] ")),
        ["•\t", "o\t", "o\t", "§\t", "•\t"],
        ["- [ ] ", "- [x] ", "- [ ] ", "- [ ] ", "- [x] "],
        ["i.\t", "ii.\t", "iii.\t", "iv.\t", "v.\t"],
        ["I. ", "II. ", "III. ", "IV. ", "V. "],
        ["a) ", "b) ", "c) ", "a) ", "b) "],
        "①②③④⑤",
    ],
)
@pytest.mark.parametrize("rows", [PAIRS, WORDS[:5]])
def test_any_bullet_is_ignored(check_list, marks, rows):
    result = check_list("".join(f"{mark}{' - '.join(row)}\n" for mark, row in zip(marks, rows, strict=True)))
    assert (result.sets, result.said) == (rows, "")


@pytest.mark.parametrize("signs", ["●■○□", "🍎🍌🍇🍊", "←↑→↓", "aeio"])
def test_signs_that_the_list_is_about_are_kept(check_list, signs):
    rows = [[sign, f"w{place}", f"x{place}"] for place, sign in enumerate(signs)]
    assert check_list(lines(rows, "\t")).sets == rows
    assert check_list(lines([[row[0], face] for row in rows for face in row[1:]], "\t")).sets == rows
    assert check_list(lines([row[:2] for row in rows], " ")).sets == [[" ".join(row[:2])] for row in rows]


@pytest.mark.parametrize(
    ("name", "text", "sets"),
    [
        ("list.csv", "the,name,no,null,I,said", WORDS),
        ("list.txt", "the\tname\tno\tnull\tI\tsaid", WORDS),
        ("list.txt", "the; name; no; null; I; said", WORDS),
        ("list.txt", "1. the\t4. null\n2. name\t5. I\n3. no\t6. said\n", WORDS),
        ("list.txt", "Mine\n=====\n" + lines(WORDS) + "---\n", WORDS),
        ("list.txt", lines(PAIRS).replace("\n", ";"), PAIRS),
        ("list.txt", lines(PAIRS, "\t").replace("\n", ";"), PAIRS),
        ("list.csv", lines(PAIRS, shape="FALSE,{}"), PAIRS),
        ("list.csv", "Problem,Answer\n" + lines(PAIRS), PAIRS),
        ("list.csv", "Word,Definition,Example sentence,Part of speech\n" + lines(PAIRS), PAIRS),
    ],
)
def test_a_guessed_layout_is_read_with_a_remark(check_list, name, text, sets):
    result = check_list(text, name)
    assert result.sets == sets
    assert result.said


@pytest.mark.parametrize(
    "separator", ["|", " | ", "=", "= ", "- ", " -", "–", " → ", "→", "->", " => ", ":", "：", "、"]
)
@pytest.mark.parametrize("title", ["", "Animals\n\n"])
def test_tight_and_other_separators_split_a_typed_list(check_list, separator, title):
    assert check_list(title + lines(PAIRS, separator)).sets == PAIRS


def test_a_blank_line_between_two_groups_makes_no_title(check_list):
    result = check_list(lines(WORDS[:3]) + "\n" + lines(WORDS[3:]))
    assert (result.sets, result.said) == (WORDS, "")


def test_anki_fields_read_as_anki_shows_them(check_list):
    fields = {
        "<style>.card{color:red}</style>gato<!-- old -->": "gato",
        "x<sup>2</sup> H<sub>2</sub>O": "x² H₂O",
        "<ruby>鳥<rt>とり</rt></ruby>": "鳥",
        "{{c1::Paris::a city}} is in {{c2::France}}": "Paris is in France",
    }
    result = check_list("#separator:tab\n#html:true\n" + "\n".join(fields))
    assert result.sets == [[shown] for shown in fields.values()]


def test_quotes_hide_separators(check_list):
    rows = [[name, f'{face}; "{name}",\tyes'] for name, face in PAIRS]
    text = "".join('{},"{}"\n'.format(name, face.replace('"', '""')) for name, face in rows)
    assert check_list(text, "list.csv").sets == [[name, face.replace("\t", " ")] for name, face in rows]


def test_a_quote_left_open_swallows_no_rows(check_list):
    result = check_list(lines(PAIRS).replace("gato", '"gato'), "list.csv")
    assert result.sets == [["cat", '"gato'], *PAIRS[1:]]
    assert "never closed" in result.said


def test_a_dash_between_numbers_is_a_minus(check_list):
    sums = [["10 - 5"], ["3 - -2"], ["½ - ¼"], ["$5 - $2"], ["50% – 10%"]]
    assert check_list(lines(sums)).sets == sums
    assert check_list(lines(sums, shape="{} - sum {n}")).sets[0] == ["10 - 5", "sum 1"]


def test_rows_of_one_name_and_rows_of_none_add_faces(check_list):
    result = check_list(lines(PAIRS) + ",leona\nCAT,gata\nMaße,a\nMasse,b\n", "list.csv")
    assert result.sets[0] == ["cat", "gato", "gata"]
    assert result.sets[4:] == [["lion", "león", "leona"], ["Maße", "a"], ["Masse", "b"]]


def test_heading_words_further_down_are_vocabulary(check_list):
    rows = [["up", "down"], ["front", "back"], ["big", "small"], ["question", "answer"]]
    assert check_list(lines(rows, shape="{}\n")).sets == rows
    assert check_list(lines(WORDS[1:])).sets == WORDS[1:]


def test_markup_is_text_unless_anki_says_otherwise(check_list):
    rows = [["<b>", "{0}"], ["a < b", "%s"], ["&amp;", "=1+1"], ["[sound:x]", "\\n"]]
    assert check_list(lines(rows, "\t")).sets == rows


def test_an_anki_export(check_list, picture):
    picture("a cat.png")
    header = "#separator:Pipe\n#html:true\n#guid column:1\n#deck column:4\n"
    text = lines(PAIRS, "</i>|", shape="id{n}|<i>{}&nbsp;[sound:{n}.mp3]|Spanish")
    text = text.replace("gato", "gato<img src='a%20cat.png'>").replace("oso polar", "oso<br>polar")
    assert check_list(header + text).sets == [["cat", "gato", "a cat.png"], *PAIRS[1:]]


def test_an_anki_export_saved_again_with_commas(check_list):
    assert (
        check_list("#separator:tab,,\n#tags column:3,,\n" + lines(PAIRS, shape="{}&nbsp;,tag")).sets == PAIRS
    )


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("Animals\n" + lines(WORDS), "Animals"),
        ("my first words\n" + lines(WORDS), "my first words"),
        ("mine\nmonday\n\n" + lines(WORDS), "monday"),
        ("Animal,Tier\n" + lines(PAIRS), "Animal, Tier"),
        ("sum,total\n1+1,2\n1+2,3\n1+3,4\n1+4,5\n", "sum, total"),
        (lines(PAIRS) + "Total,5\n", "Total, 5"),
        (lines(WORDS) + "\nby the school\n", "by the school"),
        (lines(PAIRS, " - ") + "dog-perro\n", "dog-perro"),
        (lines(PAIRS, "     "), "cat gato"),
        (lines(WORDS) + "cat,gato\n", "cat,gato"),
        (lines(PAIRS, shape="{}; noun"), "cat,gato"),
        (lines(PAIRS, shape="{n},{}"), "“1”"),
        (lines(PAIRS[:3], ", "), "cat, gato"),
        ("3. Oktober\n1. Mai\n24. Dezember\n6. Januar\n", "3. Oktober"),
        (lines(WORDS) + "1. FC Köln\n", "1. FC Köln"),
        (lines(PAIRS) + "dog,a,b,c,d,fifth\n", "fifth"),
        (lines(PAIRS) + "kitten,gato\n", "gato"),
        (lines(WORDS) + "The\n", "The"),
        (",orphan,other\n" + lines(PAIRS), "orphan"),
        (lines(PAIRS) + 'dog,"perro\nfox,zorro"\n', "perro fox,zorro"),
        (lines(PAIRS) + "dog,dog.tiff\n", "dog.tiff"),
        (lines(PAIRS).encode().decode("cp1252"), "pÃ¡jaro"),
        (lines(WORDS, shape="-{}"), "“-the”"),
        (lines(WORDS, shape="{n} {}"), "“1 the”"),
        ("A. Smith\nB. Jones\nC. Lee\nK. Wu\n", "K. Wu"),
        ("cat, dog, fish, bird and cow", "bird and cow"),
        ("a, b, c,\nd, e, f,\ng, h, i,\nj, k, l\n", "a, b, c"),
        (lines(PAIRS, "\n", shape="{}\n"), "“cat” and “gato”"),
        (lines(PAIRS, "-"), "cat-gato"),
        (lines(PAIRS, " / "), "cat / gato"),
        (lines(PAIRS, "\u3000"), "cat gato"),
        (lines(PAIRS) + "dog,a big, loyal pet\n", "a big | loyal pet"),
        ("1,200\n2,500\n10,000\n25,750\n", "1 | 200"),
        (lines(PAIRS, "\t") + "\tdog\tperro\n", "dog, perro"),
        ("Country,Capital\nPeru,Lima\nItaly,Rome\nSpain,Madrid\n", "Country, Capital"),
        (lines(WORDS) + "\nColours\nred\nblue\n", "Colours"),
        (lines(PAIRS) + "dog,#N/A\n", "#N/A"),
        (lines(PAIRS) + "half,02-Jan\n", "02-Jan"),
        (lines(PAIRS) + "dog,??\n", "dog,??"),
        (lines(PAIRS) + "dog,perro<br>perra\n", "perro<br>perra"),
        (lines(PAIRS, "** - ", shape="**{}"), "**cat**"),
        (lines(WORDS) + "x" * 2000, "Cut to 1,000"),
    ],
)
def test_a_doubt_gets_a_remark_that_quotes_it(check_list, text, quoted):
    result = check_list(text)
    assert result.status == 0
    assert quoted in result.said


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("list.csv", b"", "empty"),
        ("list.csv", b" \n,,\n", "empty"),
        ("list.txt", b"a\nb\nc\n", "at least 4"),
        ("list.txt", b"Word\na\nb\nc\n", "header"),
        ("list.csv", lines(PAIRS, shape="Pets,{}").encode(), "are one set: “Pets”"),
        ("list.csv", lines(PAIRS).replace("gato", "https://example.org/a.jpg").encode(), "web address"),
        ("sheet.pdf", b"%PDF-1.4", "paste"),
        ("deck.apkg", b"PK", "Notes in Plain Text"),
        ("list.pages", b"PK", ".docx"),
        ("list.exe", b"MZ", ".csv"),
        ("list.csv", b"a," * 2001, "2,000 sets"),
        ("list.csv", (b"a," * 2000 + b"\n") * 51, "100,000 filled cells"),
        ("list.csv", (b"a," * 201 + b"\n") * 4, "200 columns"),
        ("sheet.txt", b"%PDF-1.4\na\nb\nc\nd\n", "not plain text"),
        ("noise.txt", bytes(range(256)) * 4, "not plain text"),
        ("cat.png", b"", "folder"),
        ("list.txt", b"x" * (2**20 + 1), "1 MB"),
        ("list.txt", b"".join(b"w%d\n" % n for n in range(2001)), "2,000 sets"),
        ("list.txt", b"a\n" * 20_001, "20,000 rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_is_one_line_naming_the_file_and_the_cause(check_list, name, content, cause):
    result = check_list(content, name)
    assert (result.status, result.sets, result.said.count("\n")) == (1, [], 1)
    assert name in result.said
    assert cause in result.said


def test_two_thousand_sets_are_allowed(check_list):
    assert len(check_list("".join(f"w{n}\n" for n in range(2000))).sets) == 2000


def test_a_missing_file_is_refused(check, tmp_path):
    assert "no file or folder called gone.txt" in check(tmp_path / "gone.txt").said


def test_pasted_text_is_cleaned():
    reading = read_text("a\0\nb\ud800\ne\u0301\nd\n", "Pasted\udc00")
    pack, _ = make_pack(reading, DeckOptions())
    assert (pack.title, [each.one for each in pack.sets]) == ("Pasted", ["a", "b", "é", "d"])
    assert reading.id != read_text("a\nb\nc\nd\n", "Pasted").id


def test_every_doubt_and_fault_has_a_sentence():
    for doubt in Doubt:
        assert "“{a}” and “b”" in str(remark(Remark(doubt, ("{a}", "b"))))
    for fault in set(Fault) - {Fault.BAD_SAVE}:
        assert "{file}.txt" in str(refusal(BadDeck(fault, "{file}.txt", "detail")))


PIECES = [
    *'\n\n\n\t,;"\0#•²|',
    " - ",
    ": ",
    " ",
    "1. ",
    "a",
    "b",
    "c",
    "7",
    "Word",
    "No.",
    "x.png",
    "#html:true\n",
]


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(PIECES), min_size=20, max_size=80).map("".join))
def test_any_text_is_refused_or_makes_a_pack_that_can_be_saved(text):
    try:
        reading = read_text(text, "Pasted")
    except BadDeck as error:
        assert "Pasted" in str(refusal(error))
    else:
        pack, _ = make_pack(reading, DeckOptions())
        assert from_saved(to_saved(pack)) == (pack, ())
