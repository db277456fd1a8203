"""The index's tables, and the statements that fill them."""

# Raise this when rows change, or the points or deeds in them do.
# Versions that share a folder keep an index each.
FORMAT = 4

TABLES = """
CREATE TABLE IF NOT EXISTS games (
    id PRIMARY KEY, time, size,
    deal, play,  -- the same for every copy and branch of a game; the same for every exact copy
    finished, people, summary, listed, counts);
CREATE INDEX IF NOT EXISTS by_deal ON games (deal, play, time);
CREATE INDEX IF NOT EXISTS by_time ON games (time);
CREATE INDEX IF NOT EXISTS by_place ON games (listed, finished, time DESC);

-- A row for each person in a game. Continue offers the game to whom it `waits_for`.
-- One of them `leads`, a winner if there is one, and stands for the game in everyone's tallies.
CREATE TABLE IF NOT EXISTS seats (
    game, seat, player, time, waits_for, points, level, won, streak, leads, stop, leg, stars, daily, counts,
    PRIMARY KEY (game, seat)) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS in_order ON seats (player, counts, time);
CREATE INDEX IF NOT EXISTS waiting ON seats (waits_for, time) WHERE waits_for IS NOT NULL;
CREATE INDEX IF NOT EXISTS by_points ON seats (counts, points DESC, time);
CREATE INDEX IF NOT EXISTS by_own_points ON seats (player, counts, points DESC, time);
CREATE INDEX IF NOT EXISTS by_stop ON seats (player, stop, leg, stars) WHERE stars > 0;
CREATE INDEX IF NOT EXISTS by_day ON seats (player, daily) WHERE daily IS NOT NULL;
-- By streak, so that the best is still known when its game goes.
CREATE TABLE IF NOT EXISTS tallies (
    player, level, streak, games, wins, led, led_wins, PRIMARY KEY (player, level, streak)) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS deeds (
    game, seat, player, name, value, counts, PRIMARY KEY (game, seat, name)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS totals (player, name, total, PRIMARY KEY (player, name)) WITHOUT ROWID;

-- A row for each player who named a set in a game, finished or not.
CREATE TABLE IF NOT EXISTS practice (game, seat, player, deck, tries, PRIMARY KEY (game, seat));
CREATE INDEX IF NOT EXISTS by_deck ON practice (player, deck);
CREATE TRIGGER IF NOT EXISTS unpractised AFTER DELETE ON games BEGIN
    DELETE FROM practice WHERE game = old.id;
END;

-- Seats, tallies, deeds and totals follow their game, in the same transaction.
CREATE TRIGGER IF NOT EXISTS chosen AFTER UPDATE OF counts ON games WHEN new.counts != old.counts BEGIN
    UPDATE seats SET counts = new.counts WHERE game = new.id;
    UPDATE deeds SET counts = new.counts WHERE game = new.id;
END;
CREATE TRIGGER IF NOT EXISTS tallied AFTER UPDATE OF counts ON seats WHEN new.counts != old.counts BEGIN
    INSERT OR IGNORE INTO tallies VALUES (new.player, new.level, new.streak, 0, 0, 0, 0);
    UPDATE tallies SET (games, wins, led, led_wins) = (
        SELECT games + step, wins + step * new.won,
            led + step * new.leads, led_wins + step * new.leads * new.won
        FROM (SELECT new.counts - old.counts AS step))
    WHERE player = new.player AND level = new.level AND streak = new.streak;
END;
CREATE TRIGGER IF NOT EXISTS totalled AFTER UPDATE OF counts ON deeds BEGIN
    INSERT OR IGNORE INTO totals VALUES (new.player, new.name, 0);
    UPDATE totals SET total = total + new.value * (new.counts - old.counts)
    WHERE player = new.player AND name = new.name;
END;
CREATE TRIGGER IF NOT EXISTS forgotten AFTER DELETE ON games BEGIN
    UPDATE seats SET counts = 0 WHERE game = old.id;
    UPDATE deeds SET counts = 0 WHERE game = old.id;
    DELETE FROM deeds WHERE game = old.id;
    DELETE FROM seats WHERE game = old.id;
END;
"""
FORGET = "DELETE FROM games WHERE id = ?"
PUT_GAME = "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 0)"
PUT_SEAT = "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)"
PUT_DEED = "INSERT INTO deeds VALUES (?, ?, ?, ?, ?, 0)"
PUT_PRACTICE = "INSERT INTO practice VALUES (?, ?, ?, ?, ?)"
# Of exact copies the first is listed, and of a deal's plays the first that a person finished counts.
CHOOSE = """
UPDATE games AS this SET
    listed = id = (SELECT id FROM games WHERE deal = :deal AND play = this.play ORDER BY time, id),
    counts = id IS (SELECT id FROM games WHERE deal = :deal AND finished AND people ORDER BY time, id)
WHERE deal = :deal
"""
# Hops from each player to the next, where DISTINCT would read every seat.
PEOPLE = """
WITH RECURSIVE ids(who) AS (
    SELECT min(player) FROM seats
    UNION ALL SELECT (SELECT min(player) FROM seats WHERE player > who) FROM ids WHERE who IS NOT NULL)
SELECT seat, id, games.time, summary FROM ids CROSS JOIN seats CROSS JOIN games ON id = game
WHERE (game, seat) = (SELECT game, seat FROM seats WHERE player = who ORDER BY counts DESC, time DESC)
"""
