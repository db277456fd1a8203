"""The ways in which teachers set lists out, and the ways in which those files are saved again."""

import csv
import io

import pytest

from gofish_game.packs.importing.choices import Choices
from gofish_game.packs.importing.grouping import group, label
from gofish_game.packs.importing.reading import look
from gofish_game.packs.importing.sources import Pasted
from gofish_game.packs.remarks import Doubt, Notes

PAIRS = ["red|rouge", "blue|bleu", "one|un", "two|deux"]
BODY = "red,rouge\nblue,bleu\none,un\ntwo,deux\n"
WEEKS = ["Week 1>say", "Week 1>was", "Week 1>you", "Week 2>are", "Week 2>her", "Week 2>all"]
TABLES = {
    "Week 1,Week 2\nsay,are\nwas,her\nyou,all\n": WEEKS,
    "#,Week 1,Week 2\n1,say,are\n2,was,her\n3,you,all\n": WEEKS,
    "Week,Word\n1,say\n1,was\n1,you\n2,are\n2,her\n2,all\n": WEEKS,
    "Week,Word\nWeek 1,say\n,was\n,you\nWeek 2,are\n,her\n,all\n": WEEKS,
    "say,Week 1\nwas,Week 1\nyou,Week 1\nare,Week 2\nher,Week 2\nall,Week 2\n": WEEKS,
    "Week 1,say,was,you\nWeek 2,are,her,all\n": WEEKS,
    "Week 1\nsay\nwas\nyou\nWeek 2\nare\nher\nall\n": WEEKS,
    "English,French,,English,French\nred,rouge,,one,un\nblue,bleu,,two,deux\n": PAIRS,
    "English,French,English,French\nred,rouge,one,un\nblue,bleu,two,deux\n": PAIRS,
    "red,rouge,,one,un\nblue,bleu,,two,deux\n": PAIRS,
    "id,word,POS,translation,level\n"
    "7,red,adj,rouge,A1\n8,blue,adj,bleu,A1\n9,one,n,un,A2\n3,two,n,deux,B1\n": PAIRS,
    "red,rouge,adjective\nblue,bleu,adjective\none,un,noun\ntwo,deux,noun\n": PAIRS,
    "7,red,rouge,A1\n8,blue,bleu,A1\n9,one,un,A2\n3,two,deux,B1\n": PAIRS,
    "red,rouge,a::hues\nblue,bleu,a::hues\none,un,a::sums\ntwo,deux,a::sums\n": PAIRS,
    "id,en,fr\n7,red,rouge\n8,blue,bleu\n9,one,un\n3,two,deux\n": PAIRS,
    "S.No,Word,Meaning\n1,red,rouge\n2,blue,bleu\n3,one,un\n4,two,deux\n": PAIRS,
    "lemma,gloss,type\nred,rouge,adj\nblue,bleu,adj\none,un,num\ntwo,deux,noun\n": PAIRS,
    "Word,Meaning,Audio\nred,rouge,a.m4a\nblue,bleu,b.m4a\none,un,c.m4a\ntwo,deux,d.m4a\n": PAIRS,
    "Word 1,Meaning 1,Word 2,Meaning 2\nred,rouge,one,un\nblue,bleu,two,deux\n": PAIRS,
    f"Word 1,Word 2\n{BODY}": PAIRS,
    "Week,Word 1,Word 2,Word 3\n1,say,was,you\n2,are,her,all\n": WEEKS,
    **{
        f"{name.format(1)},{name.format(2)}\nsay,are\nwas,her\nyou,all\n": [
            name.format(each[5]) + each[6:] for each in WEEKS
        ]
        for name in ("Autumn Week {}", "Spelling List {}", "Week {} Sep", "Spring {}", "W{}")
    },
    **{
        f"{header}\n{BODY}": PAIRS
        for header in (
            "Mot,Traduction",
            "Слово,Перевод",
            "単語,意味",
            "Source,Target",
            "Deutsches Wort,Englisches Wort",
            "Palabra en inglés,Palabra en francés",
        )
    },
}


def sets_of(reading):
    return [
        f"{reading.rows[each.rows[0]].group}>".lstrip(">") + "|".join([each.name, *map(label, each.faces)])
        for each in group(reading.rows, reading.name, reading.faces, Notes())
    ]


def pasted(text, **choices):
    return look(Pasted(text, "Pasted"), Choices(**choices))


def saved_again(text):
    rows = list(csv.reader(io.StringIO(text)))
    padding = [""] * len(rows[0])

    def written(rows, **dialect):
        csv.writer(file := io.StringIO(), **dialect).writerows(rows)
        return file.getvalue()

    for separator in ",;\t":
        yield written(rows, delimiter=separator)
        yield written([["Autumn term", *padding[1:]], padding, *rows, padding, padding], delimiter=separator)
    yield written(rows, lineterminator="\r", quoting=csv.QUOTE_ALL)
    yield written([*row, ""] for row in (*rows[:2], padding, *rows[2:]))
    yield "# Exported: today\n" + text
    yield text.upper()
    yield text.replace(",", ", ")


@pytest.mark.parametrize("text", TABLES)
def test_a_table_is_one_list_however_it_is_saved(tmp_path, text):
    path = tmp_path / "list.csv"
    path.write_text(text, encoding="utf-8")
    assert sets_of(look(path)) == TABLES[text]
    assert look(path).remarks
    for again in saved_again(text):
        path.write_text(again, encoding="utf-16", newline="")
        assert str(sets_of(look(path))).lower() == str(TABLES[text]).lower(), again


@pytest.mark.parametrize(
    ("text", "sets"),
    [
        ("Spellings\n\nWeek 1: say, was, you\nWeek 2: are, her, all\n", WEEKS),
        ("Week 1\nsay, was, you\nWeek 2\nare, her, all\n", WEEKS),
        ("Week 1: say was you\nWeek 2: are her all\n", WEEKS),
        ("Week 3: say, was, you, are", ["say", "was", "you", "are"]),
        ("Spellings: say was you are", ["say", "was", "you", "are"]),
        ("2x7=14 3x7=21\n4x7=28 5x7=35", ["2x7|14", "3x7|21", "4x7|28", "5x7|35"]),
        ("a - 1=4\n8: 2=4\n9: 3=3\n6: 3=2", ["a - 1|4", "8: 2|4", "9: 3|3", "6: 3|2"]),
        (BODY.replace(",", " :: "), PAIRS),
        (BODY + "day 1 is hot,day 2 is cold\na,b", [*PAIRS, "day 1 is hot|day 2 is cold", "a|b"]),
        ("Spellings\nsay was you are her", ["say", "was", "you", "are", "her"]),
        ("good day\ngood night\nthank you\nsee you", ["good day", "good night", "thank you", "see you"]),
        ("0,5+1=1,5\n1,5+1=2,5\n2,5+1=3,5\n7+1=8", ["0,5+1|1,5", "1,5+1|2,5", "2,5+1|3,5", "7+1|8"]),
        (
            "a|big, fat\nb|small\nc|old, aged\nd|new, fresh",
            ["a|big, fat", "b|small", "c|old, aged", "d|new, fresh"],
        ),
        *(
            (text, text.split())
            for text in ("3:30\n4:15\n5:00\n6:45", "x-ray\nyo-yo\n1914–18\ne-mail", "|1|\n|-2|\n|x|\n|y|")
        ),
        ("day 1 - a\nday 2 - b\nday 3 - c\nday 4 - d", ["day 1|a", "day 2|b", "day 3|c", "day 4|d"]),
        ("answer - respuesta\na - b\nc - d\ne - f", ["answer|respuesta", "a|b", "c|d", "e|f"]),
        ("Word,Meaning,,Example,Hint\na,b,,c,d\n", ["a|b|c|d"]),
        ("sie - a\nSie - b\nSIE - c\nja - d\nnein - e", ["sie|a|c", "Sie|b", "ja|d", "nein|e"]),
        (
            "Word,Class\nowl,bird\ncod,fish\nant,insect\ncat,mammal",
            ["owl|bird", "cod|fish", "ant|insect", "cat|mammal"],
        ),
    ],
)
def test_a_typed_list(text, sets):
    assert sets_of(pasted(text)) == sets


@pytest.mark.parametrize(
    ("field", "shown"),
    [
        ("2<sup><b>n</b>+1</sup>", "2ⁿ⁺¹"),
        ('CO<span style="vertical-align: sub">2</span>', "CO₂"),
        ("x<sup>1/2</sup>", "x^(1/2)"),
        ("{{c1,2::Paris::a city}}", "Paris"),
        ("{{c1::a {{c2::red::hue}} fox::beast}} ran", "a red fox ran"),
        ("{{c1::a {{c2::fox}}}} ran", "a fox ran"),
        ("{{c1::\\frac{1}{2}}}", "\\frac{1}{2}"),
        ("fish&nbsp;", "fish"),
        ("caf&eacute;", "café"),
        ("&Uuml;bung", "Übung"),
    ],
)
def test_anki_markup_needs_no_header(field, shown):
    assert sets_of(pasted(BODY.replace(",", ";") + f"it;{field}"))[4] == f"it|{shown}"


@pytest.mark.parametrize(
    ("encoding", "name", "words"),
    [
        ("cp1252", "Windows-1252", "cœur élève fenêtre où"),
        ("cp1252", "Windows-1252", "città perché sì più"),
        ("cp1252", "Windows-1252", "£5 ½ 2×3 20°C"),
        ("cp1252", "Windows-1252", "smørrebrød blå æble øl"),
        ("cp1250", "Windows-1250", "kočka dům řeka město"),
        ("cp1250", "Windows-1250", "książka jabłko ręka koń"),
        ("cp1251", "Windows-1251", "собака вода школа хлеб"),
        ("cp1253", "Windows-1253", "γάτα σπίτι βιβλίο σχολείο"),
        ("cp1254", "Windows-1254", "balık kuş ağaç süt"),
        ("cp1255", "Windows-1255", "כלב חתול בית מים"),
        ("cp1256", "Windows-1256", "كلب بيت ماء مدرسة"),
        ("cp932", "Shift JIS", "犬 猫 学校 みず"),
        ("gb18030", "GB 18030", "学校 朋友 水 猫"),
        ("cp950", "Big5", "學校 朋友 水 貓"),
        ("cp949", "EUC-KR", "학교 친구 물 고양이"),
        ("koi8_r", "KOI8-R", "собака вода школа хлеб"),
        ("cp866", "DOS 866", "собака вода школа хлеб"),
        ("iso8859_2", "ISO 8859-2", "książka jabłko śnieg koń"),
        ("euc_jp", "EUC-JP", "いぬ ねこ 学校 みず"),
        ("mac_roman", "Mac Roman", "école élève fenêtre leçon"),
    ],
)
def test_a_legacy_code_page_is_found_and_named(check_list, encoding, name, words):
    rows = [list(pair) for pair in zip(("one", "two", "three", "four"), words.split(), strict=True)]
    result = check_list("\r\n".join(map(";".join, rows)).encode(encoding), "list.csv")
    assert result.sets == rows
    assert name in result.said


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        *((BODY.replace(",", sign), Doubt.UNSPLIT) for sign in ("~", " > ", " ... ")),
        ("Number,Word,Meaning\n1,red,rouge\n2,blue,bleu\n3,one,un\n4,two,deux", Doubt.MAYBE_NUMBERING),
    ],
)
def test_what_could_be_meant_either_way_gets_a_remark(text, doubt):
    assert doubt in {remark.doubt for remark in pasted(text).remarks}


@pytest.mark.parametrize("run", ["\u2010", "\u0316\u0301"], ids=["hyphens", "accents"])
def test_a_very_long_run_of_one_sign_is_read(run):
    """If its time went with the square of its length, this would take many minutes."""
    assert sets_of(pasted(BODY.replace(",", "- ") + "x" + run * 100_000))[:4] == PAIRS


def test_each_guess_can_be_overridden(tmp_path):
    (path := tmp_path / "list.csv").write_bytes("id;French;English\n1;où;a b\n2;là;c d\n".encode("cp1252"))
    guessed = look(path)
    assert guessed.choices == Choices("cp1252", "semicolon", True, 1, (2,))
    assert (guessed.headings, guessed.languages[guessed.name]) == (("id", "French", "English"), "fr")
    assert [row.line for row in guessed.rows] == [2, 3]
    assert sets_of(look(path, Choices(encoding="cp1251"))) == ["oщ|a b", "lа|c d"]
    assert sets_of(look(path, Choices(separator="none")))[1] == "1;où;a b"
    assert sets_of(look(path, Choices(header=False)))[0] == "id|French|English"
    turned = look(path, Choices(name=2, faces=(1, 0)))
    assert (sets_of(turned)[0], turned.languages[turned.name]) == ("a b|où|1", "en")
    assert look(path, Choices("rot13", "smoke", None, 9)).choices == guessed.choices


def test_phrases_can_be_split_at_spaces():
    text = "ice cream  helado\ncat        gato\n"
    assert sets_of(pasted(text, separator="spaces")) == ["ice cream|helado", "cat|gato"]
    assert sets_of(pasted(text, separator="words")) == ["ice", "cream", "helado", "cat", "gato"]


def test_a_list_too_long_to_play_can_still_be_looked_at():
    reading = pasted("\n".join(f"w{number}" for number in range(2001)))
    assert (len(reading.rows), reading.fault.fault.name) == (2001, "TOO_MANY_SETS")


def test_sounds_are_found_beside_the_list_and_never_outside(tmp_path):
    (folder := tmp_path / "deck" / "collection.media").mkdir(parents=True)
    for sound in (folder / "Red.mp3", folder.parent / "blue.ogg", tmp_path / "secret.mp3"):
        sound.touch()
    (folder / "link.mp3").symlink_to(tmp_path / "secret.mp3")
    (path := folder.parent / "list.txt").write_text(
        "red\trouge[sound:red.mp3]\nblue\tbleu\tblue.ogg\none\tun[sound:../secret.mp3]\ntwo[sound:link.mp3]\tdeux"
    )
    reading = look(path)
    sounds = [each.sound for each in group(reading.rows, reading.name, reading.faces, Notes())]
    assert (sets_of(reading), sounds) == (PAIRS, [folder / "Red.mp3", folder.parent / "blue.ogg", None, None])
    assert [each.quotes for each in reading.remarks if each.doubt is Doubt.NO_SOUND] == [
        ("../secret.mp3", "link.mp3")
    ]
