"""The words that head columns, in the languages that lists commonly come in. Accents are ignored."""

# A language's tag, then its names: in English, in itself, and in some others.
LANGUAGES = """
    en english inglés anglais englisch inglese inglês engels engelska engelsk angielski ingilizce anglicky
       angličtina angol englanti английский англійська αγγλικά saesneg béarla 英語 英语 英文 영어 الإنجليزية
       אנגלית englisches anglaise,
    es spanish español castellano espagnol spanisch spagnolo espanhol spaans spanska spansk hiszpański
       ispanyolca испанский ισπανικά スペイン語 西班牙语 spanisches espagnole,
    fr french français francés französisch francese francês frans franska fransk francuski fransızca
       французский γαλλικά フランス語 法语 französisches française,
    de german deutsch alemán allemand tedesco alemão duits tyska tysk niemiecki almanca němčina német
       немецкий γερμανικά ドイツ語 德语 deutsches allemande,
    it italian italiano italien italienisch italiaans włoski итальянский,
    pt portuguese português portugués portugais portugiesisch portoghese,
    nl dutch nederlands neerlandés néerlandais niederländisch,
    ru russian русский ruso russe russisch russo rosyjski,
    zh chinese mandarin 中文 汉语 漢語 中国語 chino chinois chinesisch hanzi 汉字,
    ja japanese 日本語 日语 japonés japonais japanisch kanji kana hiragana katakana,
    ar arabic العربية عربي árabe arabe arabisch,
    pl polish polski polaco polonais polnisch,
    la latin latein latina latino latijn,
    el greek ελληνικά griego grec griechisch,
    tr turkish türkçe turco turc türkisch,
    uk ukrainian українська ukrainisch,
    ko korean 한국어, sv swedish svenska, da danish dansk, nb norwegian norsk, fi finnish suomi,
    cy welsh cymraeg, ga irish gaeilge, he hebrew עברית, cs czech čeština česky, hu hungarian magyar,
    ro romanian română, ca catalan català, hi hindi हिन्दी हिंदी, vi vietnamese, th thai ไทย,
    fa persian farsi فارسی, af afrikaans, sq albanian, am amharic, hy armenian, eu basque euskara,
    bn bengali, bs bosnian, bg bulgarian български, my burmese, yue cantonese, hr croatian hrvatski,
    eo esperanto, et estonian eesti, fil filipino tagalog, gd gaelic, gl galician galego, ka georgian,
    gu gujarati, haw hawaiian, is icelandic íslenska, ig igbo, id indonesian, kn kannada, kk kazakh,
    km khmer, ku kurdish, lo lao, lv latvian latviešu, lt lithuanian lietuvių, mk macedonian, ms malay,
    ml malayalam, mt maltese, mi maori, mr marathi, mn mongolian, nv navajo, ne nepali, ps pashto,
    pa punjabi, sm samoan, sa sanskrit, sr serbian, si sinhala, sk slovak slovenčina, sl slovene slovenian,
    so somali, sw swahili, ta tamil, te telugu, ur urdu, uz uzbek, xh xhosa, yi yiddish, yo yoruba, zu zulu
"""

# "Word" and "term": enough to head even a list of one column.
WORD = """
    word term wort wörter vokabel vokabeln begriff lernwörter
    palabras mots palavras palabra término vocablo mot terme parola
    parole termine vocabolo palavra termo woord woorden słowo słówko słówka wyraz слово слова термин λέξη
    λέξεις kelime sözcük slovo slovíčko szó cuvânt sana ord glosa paraula gair focal 単語 单词 單字 單詞
    词语 生词 단어 كلمة الكلمة מילה
"""

# Enough to head a table.
ENGLISH_KINDS = """
    word term source target name front back question answer set definition meaning translation picture
    image face headword lemma gloss
"""
KINDS = """
    übersetzung
    bedeutung frage antwort vorderseite rückseite bild lösung erklärung traducción significado definición
    pregunta respuesta anverso reverso imagen nombre traduction définition signification réponse recto verso
    nom traduzione significato definizione domanda risposta fronte retro immagine nome tradução definição
    pergunta resposta frente imagem traducció vertaling betekenis vraag antwoord afbeelding voorkant
    achterkant tłumaczenie znaczenie definicja pytanie odpowiedź obrazek překlad preklad význam otázka
    odpověď перевод значение определение вопрос ответ картинка переклад значення питання відповідь превод
    μετάφραση σημασία ερώτηση απάντηση çeviri anlam anlamı soru cevap fordítás jelentés traducere
    översättning betydelse fråga svar oversættelse oversettelse betydning käännös merkitys cyfieithiad 意味
    訳 和訳 問題 答え 表面 裏面 意思 翻译 翻譯 释义 问题 答案 뜻 의미 번역 ترجمة الترجمة معنى المعنى תרגום
    פירוש fremdsprache muttersprache türkçesi nghĩa शब्द अर्थ arti
"""

# These head columns too, but are as likely to be vocabulary, so they never make a header by themselves.
TOPICS = """
    example sentence part of speech note comment hint clue pronunciation reading gender category topic tag
    vocabulary vocab phrase photo number numeral problem sum equation singular plural opposite synonym
    antonym noun verb adjective infinitive present past tense country state capital element symbol letter
    spelling sight in pinyin romaji beispiel beispielsatz aufgabe ergebnis artikel ejemplo
    frase vocabulario exemple vocabulaire sens esempio exemplo voorbeeld przykład пример 読み 例文 拼音 en
    auf em al à apprendre key date từ kata
"""

# Columns that are kept for the teacher, not for the cards.
RECORDS = """
    id, ids, uid, uuid, guid, index, idx, rank, ranking, frequency, freq, level, levels, lvl, cefr, jlpt,
    hsk, year group, year level, difficulty, tag, tags, pos, part of speech, parts of speech, word class,
    word type, date added, timestamp, niveau, stufe, wortart, schlagwörter, nivel, categoría gramatical,
    etiquetas, clase de palabra, classe grammaticale, étiquettes, livello, nível, classe gramatical,
    woordsoort, poziom, część mowy, уровень, часть речи, теги, 品詞, レベル, 词性, 품사
"""
# These are so only if their cells repeat or count: "Source, Target" and "Picture, Label" are both for cards.
PERHAPS_RECORDS = """
    note, notes, remarks, comment, comments, done, checked,
    row, order, ref, grade, stage, phase, band, tier, label, labels, category, topic, theme, deck, class,
    type, added, created, modified, updated, status, source, page, kategorie, thema, seite, categoría, tema,
    tipo, etiqueta, nature, catégorie, thème, categoria, тема
"""
SOUNDS = "audio sound mp3 recording"

# What a course is divided into.
WEEKS = """
    week wk unit lesson list chapter set group day term module level grade year stage phase section part
    topic woche lektion einheit kapitel liste semana unidad lección lista capítulo tema semaine unité leçon
    chapitre settimana unità lezione unidade lição les hoofdstuk tydzień lekcja неделя урок vecka uge uke
    hafta
"""

PARTS_OF_SPEECH = """
    n v adj adv prep pron conj interj det art num vt vi nf nm noun verb adjective adverb preposition pronoun
    conjunction interjection determiner article phrase nom verbe adjectif adverbe sustantivo verbo adjetivo
    adverbio nomen substantiv adjektiv
"""
