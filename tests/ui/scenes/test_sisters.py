"""The sister games in the window."""

import pygame
import pytest

from freecell.engine import Move, Rules, daily_deal, deal
from freecell.engine.internal import Start
from freecell.games.dailies import Mark
from freecell.solver import solve
from freecell.solver.internal import winnable_deals
from freecell.text import help
from freecell.text.figures import game_name
from freecell.text.language import codes, use_language
from freecell.text.pasted import read_pasted
from freecell.text.share import result
from freecell.ui.host import clipboard
from freecell.ui.stage import routes
from freecell.ui.stage.routes import Go
from tests.profile.games import record
from tests.support.boards import sister_ending
from tests.support.desktop import until
from tests.support.devices import Finger, Gamepad, Keys, Mouse
from tests.support.peers import SISTERS, for_fc_solve
from tests.support.player import playing
from tests.support.pseudo_language import speaking
from tests.support.solver import losing_move


def show(player, rules, number=2):
    player.show(player.games.dealer.deal(Start(number, rules.cells, rules=rules)))


@pytest.mark.parametrize("rules", [Rules.EIGHT_OFF, Rules.SEAHAVEN])
@pytest.mark.parametrize("driver", [Gamepad, Finger, Keys, Mouse])
def test_each_device_finds_the_game_and_wins_it(tmp_path, driver, rules):
    with playing(tmp_path, seed=1) as player, driver(player) as device:
        for name in ("New deal", "Other games", rules.label, "Random deal"):
            device.press(name)
        assert "only a King" in player.words
        device.press("Play")
        start = player.table.start
        assert start.is_winnable and start.deal in winnable_deals(rules)
        device.play(solve(player.table.position, short=True, states=3000).moves)
        player.wait(10)
        assert f"first win at {rules.label}" in player.words
        assert (player.statistics.all.played, player.statistics.of(rules).all.won) == (0, 1)
        assert not player.statistics.classics_won
        device.press("Another deal")
        assert player.scene_name == "PlayScene", "only the first deal is explained"
        assert player.table.start.rules is rules and player.table.start.deal != start.deal


def test_a_new_deal_is_of_the_game_in_hand_and_freecell_is_a_few_presses_away(player):
    show(player, Rules.BAKERS)
    player.key("f2")
    assert player.table.start.rules is Rules.BAKERS
    player.key("f3", "5", "return")
    assert player.table.start == Start(5, rules=Rules.BAKERS)
    player.go(Go.TITLE)
    assert "Baker's Game #5" in player.words
    for name in ("New deal", "Other games", "ForeCell", "back", "FreeCell", "Hard"):
        player.press(name)
    assert player.table.start.rules is Rules.FREECELL and "Hard" in player.words


def test_the_flag_opens_its_own_game_and_never_resumes_another(tmp_path):
    for rules in Rules.FREECELL, Rules.EIGHT_OFF, Rules.FREECELL:
        with playing(tmp_path, deal=7, rules=rules) as player:
            player.change_settings(cells=2 if rules is Rules.FREECELL else 4)
            assert player.app.stage.scenes[0].table.game.start == deal(7, rules=rules)


@pytest.mark.parametrize(
    ("rules", "keys", "words"),
    [
        (Rules.BAKERS, "21", "9♣ does not go on 10♥. Columns build in suit, so it takes 9♥."),
        (Rules.BAKERS, "34", "9♥ does not go on J♠. Columns build in suit, so it takes 10♠."),
        (Rules.BAKERS, "71", "K♥ does not go on 10♥, which takes only 9♥."),
        (Rules.FORECELL, "31", "which takes a black 9"),
        (Rules.FORECELL, "48", "Only a King may fill an empty column, so J♠ cannot go there."),
        (Rules.SEAHAVEN, "40", "Only a King"),
    ],
)
def test_a_refusal_gives_the_games_own_rule(player, rules, keys, words):
    show(player, rules)
    player.set_up(sister_ending(rules))
    player.key(*keys)
    assert words in player.toast and not player.table.game.length


def test_a_tapped_card_that_only_an_empty_column_could_take_is_told_about_kings(player):
    show(player, Rules.SEAHAVEN)
    player.set_up(sister_ending(Rules.SEAHAVEN).play(Move.parse("7d")))
    player.tap(player.spot("6"))
    assert "Only a King" in player.toast
    player.tap(player.spot("2", 2))
    assert "descend in one suit" in player.toast


def test_in_seahaven_9_and_0_are_columns_and_e_sends_to_a_cell(tmp_path, capsys):
    with playing(tmp_path, transcript=True) as player:
        show(player, Rules.SEAHAVEN, 3)
        player.key(*"9e0d")
        assert [str(turn.moves[0]) for turn in player.table.game.turns] == ["9a", "0d"]
        for key, words in ("0", "column 10:"), ("e", "cell d:"), ("g", "Foundations:"):
            capsys.readouterr()
            player.key(key, mod=pygame.KMOD_CTRL)
            assert words in capsys.readouterr().out


def test_a_key_that_the_player_chose_needs_shift_where_it_is_a_piles(player):
    player.change_settings(keys={"undo": "k"})
    show(player, Rules.EIGHT_OFF)
    player.key("1", "k")
    assert str(player.table.game.turns[0].moves[0]) == "1k"
    player.key("k", mod=pygame.KMOD_SHIFT)
    assert not player.table.game.cursor
    player.go(Go.HELP)
    player.press("Controls")
    assert "Undo | Shift+K" in player.words and "Tutorial" not in player.words
    show(player, Rules.BAKERS)
    player.key("1", "a", "k")
    assert (player.table.game.cursor, player.table.game.can_redo) == (0, True)


@pytest.mark.parametrize("rules", SISTERS)
def test_the_help_is_true_of_the_game_on_the_table(rules):
    words = " ".join(topic.text() for page in help.Page for topic in help.topics(page, rules))
    assert ("alternating" in words) != rules.builds_in_suit
    assert ("doubles" in words or "worth more" in words) != rules.only_kings_fill
    assert "11982" not in words


def test_the_whole_coach_works_and_makes_no_puzzle(player):
    show(player, Rules.SEAHAVEN, 1)
    player.key("h")
    player.think()
    assert player.scene.shown_move.is_hint
    player.table.play(losing_move(player.table.position))
    player.key("w")
    player.think()
    player.press("Rewind")
    player.think()
    assert "lost the game" in player.toast
    player.win()
    player.press("Review")
    player.think()
    assert "Seahaven Towers #1" in player.words and player.scene.review.rewound
    player.press("Play from here")
    assert player.table.start.is_practice and player.table.position.rules is Rules.SEAHAVEN
    assert not player.games.puzzles.progress.mistakes


def test_a_deals_par_and_rating_in_freecell_are_not_a_sisters(player):
    player.deal(2)
    player.think()
    knowledge, sister = player.games.knowledge, Start(2, rules=Rules.BAKERS)
    assert knowledge.par(Start(2)) and knowledge.difficulty(2)
    assert (knowledge.par(sister), knowledge.difficulty(2, Rules.BAKERS)) == (None, None)
    assert not player.games.dailies.reserved_for(
        Start(daily_deal(player.today), rules=Rules.BAKERS)
    )


def test_the_statistics_turn_between_the_games_that_were_played(player):
    player.games.ledger.add(record(1))
    player.go(Go.STATISTICS)
    assert "Other games" not in player.words
    player.games.ledger.add(*(record(n, rules=Rules.FORECELL, won=n > 2) for n in (2, 3, 4)))
    player.wait(0.25)
    assert "Played | 1 |" in player.words and "Difficulty" in player.words
    player.press("Other games")
    assert "ForeCell" in player.words and "Played | 3 | Won | 2" in player.words
    assert "Difficulty" not in player.words
    player.press("Start afresh")
    assert "the other games too" in player.words


def test_a_copied_game_opens_as_that_game(player, monkeypatch):
    held = []
    monkeypatch.setattr(clipboard, "copy", held.append)
    monkeypatch.setattr(clipboard, "pasted_text", held.pop)
    show(player, Rules.EIGHT_OFF)
    player.key("1", "m")
    position = player.table.position
    player.go(routes.Copy(player.table))
    player.go(Go.PASTE)
    assert player.table.start.is_practice and player.table.position == position
    held.append("Rules: bakers\n#1\n12")
    player.go(Go.PASTE)
    assert "Columns build in suit" in player.words


@pytest.mark.parametrize("code", codes())
def test_a_shared_win_or_a_games_name_opens_that_game_in_any_language(code):
    for rules in SISTERS:
        with speaking(code):
            use_language(code)
            win = record(1, deal=617, cells=rules.cells, rules=rules)
            texts = [result(win, None, 30, False, [Mark.NO_UNDO], False) + "\n🟩🟨"]
            texts += game_name(win.start), game_name(win.start, is_short=True)
        for text in texts:
            assert read_pasted(f"Look!\n{text}", None, 2).start == deal(617, rules=rules)


@pytest.mark.parametrize(
    "text",
    [
        "Rules\N{FULLWIDTH COLON}bakers\n#617",
        "Rules: bakers\nHave fun!\n#617",
        "Rules: bakers\nSpiel 617",
        *("#617 Rules: bakers", "Deal 617 · Baker's Game", "Baker's Game, deal 617"),
        "Practice · Baker's Game · Deal 617",
        f"#617\n{deal(617, rules=Rules.BAKERS)}",
    ],
)
def test_a_pasted_text_that_names_a_sister_never_opens_as_freecell(text):
    assert read_pasted(text, None, 4).start == deal(617, rules=Rules.BAKERS)


@pytest.mark.parametrize("game", ["#617", "FreeCell Deal 617 · Hard", str(deal(617))])
def test_a_greeting_that_mentions_a_sister_names_no_rules(game):
    text = f"I prefer Seahaven, but try this:\n{game}"
    assert read_pasted(text, None, 4).start == deal(617)


def test_a_sister_further_down_does_not_keep_the_first_game_from_opening():
    assert read_pasted("#617\n#2 Eight Off", None, 2).start == deal(617, 2)


def board_of(rules, number=10):
    return for_fc_solve(deal(number, rules=rules))[1]


def drop(player, text):
    player.go(routes.OpenDropped(text))
    until(lambda: player.frame() or player.scene_name != "WaitingScene")


@pytest.mark.parametrize(
    ("table", "text", "taken"),
    [
        *((rules, board_of(rules), rules) for rules in Rules),
        (Rules.BAKERS, f"#3 is where I am stuck\n{deal(10)}", Rules.BAKERS),
        (Rules.BAKERS, board_of(Rules.SEAHAVEN), Rules.SEAHAVEN),
        (Rules.FREECELL, board_of(Rules.EIGHT_OFF), Rules.EIGHT_OFF),
        (Rules.SEAHAVEN, f"\n{deal(10)}\n\n", Rules.FREECELL),
        (Rules.EIGHT_OFF, f"Freecells: - - - -\n{deal(10)}", Rules.FREECELL),
        (Rules.BAKERS, f"# A board with 2 cells\n{deal(10)}", Rules.FREECELL),
        (Rules.BAKERS, f"#3 with 2 cells\n{deal(10)}", Rules.FREECELL),
    ],
    ids=lambda value: getattr(value, "value", "text"),
)
def test_a_board_with_no_rules_is_the_tables_game_if_it_fits(player, table, text, taken):
    show(player, table)
    drop(player, text)
    start = player.games.slots.practice.start
    assert (start.rules, start.position.columns) == (taken, deal(10, rules=taken).columns)
    assert f"read as {taken.label}" in player.banner


def test_the_table_is_the_one_in_view(player, monkeypatch):
    monkeypatch.setattr(clipboard, "pasted_text", lambda: board_of(Rules.BAKERS))
    show(player, Rules.BAKERS)
    player.go(Go.TITLE)
    player.go(Go.PASTE)
    assert player.table.start.rules is Rules.FREECELL
    player.show(player.games.dealer.deal(Start.of_board(deal(2, rules=Rules.FORECELL))))
    player.go(Go.CHOOSE_DEAL)
    player.press("Paste a game")
    assert player.games.slots.practice.start.position.rules is Rules.FORECELL


def test_a_refused_move_comes_with_the_game_that_was_taken(player):
    show(player, Rules.BAKERS)
    drop(player, f"{deal(1)}\n61")
    assert "breaks the rules" in player.words and "read as Baker's Game" in player.banner


@pytest.mark.parametrize(
    "text",
    ["#617", "FreeCell Deal 617 · Hard\n41 moves · 2:10", f"Rules: FreeCell\n{deal(617)}"],
    ids=["number", "result", "named board"],
)
def test_the_table_does_not_change_what_a_deal_or_named_rules_mean(player, text):
    show(player, Rules.BAKERS)
    drop(player, text)
    assert player.table.game.start == deal(617) and "read as" not in player.banner


@pytest.mark.parametrize("rules", [Rules.FREECELL, Rules.BAKERS])
def test_the_flag_decides_for_a_file_that_is_opened(tmp_path, rules):
    with playing(tmp_path, deal=2, rules=Rules.FORECELL):
        pass
    with playing(tmp_path, game_text=board_of(rules), rules=rules) as player:
        until(lambda: player.frame() or player.games.slots.practice)
        assert player.games.slots.practice.start.rules is rules
