import copy
import pickle
import random
import shutil
import subprocess
import sys
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import files
from statistics import mean

import gymnasium
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.spaces import unflatten
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers import FlattenObservation

from parlour_games import ParlourEnv, _shell

GAMES = ["key", "mirror", "gungnir", "train", "inquest"]
DEALS = [(game, {}) for game in GAMES] + [("train", {"case": "short"}), ("inquest", {"level": 1})]


def make(game, **options):
    return gymnasium.make(f"parlour/{game}-v0", **options)


def wander(env, seed, steps):
    """Plays at random, and gives the last reward and whether the game is over."""
    rng, (_, info) = random.Random(seed), env.reset(seed=seed)
    for _ in range(steps):
        text, reward, terminated, truncated, info = env.step(rng.choice(info["actions"]))
        assert not info["error"] and text in env.observation_space
        if terminated or truncated:
            return reward, True
    return 0.0, False


def win(env):
    return [env.step(command) for command in env.unwrapped.solution()]


@pytest.mark.parametrize("game", GAMES)
def test_check_env_has_nothing_to_say(game):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(game).unwrapped)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_gives_what_single_environments_do(game, mode):
    vector = gymnasium.make_vec(f"parlour/{game}-v0", 2, vectorization_mode=mode)
    winner, idler = make(game), make(game)
    assert vector.reset(seed=3)[0] == (winner.reset(seed=3)[0], idler.reset(seed=4)[0])
    for command in winner.unwrapped.solution():
        texts, rewards, terminated, _, info = vector.step((command, "caf\u00e9"))
        assert texts == (winner.step(command)[0], idler.step("caf\u00e9")[0])
    assert list(terminated) == list(rewards > 0) == list(info["_score"]) == [True, False]
    assert vector.step(("look", "look"))[0][0] == winner.reset()[0]
    vector.close()


def test_one_seed_decides_every_later_deal():
    def deals(env):
        return [env.reset(seed=1), env.reset(), env.reset()]

    first = deals(make("key"))
    assert first == deals(make("key"))
    assert first[0][1]["seed"] == "1" and len({info["seed"] for _, info in first}) == 3


def test_a_seed_is_refused_where_it_would_override_every_reset():
    with pytest.raises(ValueError, match=r"reset\(seed=5\)"):
        make("key", seed=5)


def test_each_render_mode_shows_the_latest_observation(capsys):
    for mode in [None, "ansi", "human"]:
        env = make("key", render_mode=mode)
        opening, _ = env.reset(seed=7)
        answer = env.step("library")[0]
        assert capsys.readouterr().out == (f"{opening}\n{answer}\n" if mode == "human" else "")
        assert env.render() == (answer if mode == "ansi" else None)
    with pytest.raises(ValueError, match="no render mode"):
        ParlourEnv("key", render_mode="rgb_array")


@pytest.mark.parametrize("game", GAMES)
def test_a_flattened_observation_holds_the_whole_text(game):
    env, flat = make(game), FlattenObservation(make(game))
    for text, points in [
        (env.reset(seed=7)[0], flat.reset(seed=7)[0]),
        (env.step("caf\u00e9\U0001f3b2")[0], flat.step("caf\u00e9\U0001f3b2")[0]),
    ]:
        assert points in flat.observation_space
        assert unflatten(env.observation_space, points) == text


def test_options_are_keywords_and_a_reset_can_change_them_once():
    env = make("inquest", level=1)
    assert "(seed teapot)" in env.reset(options={"seed": "teapot"})[0]
    assert "Level 3." in env.reset(seed=0, options={"level": 3})[0]
    assert "Level 1." in env.reset(seed=0)[0]


@pytest.mark.parametrize(
    "game, options, cause",
    [
        ("inquest", {"level": 9}, "from 1 to 5"),
        ("inquest", {"level": "1; play key"}, "from 1 to 5"),
        ("key", {"level": 1}, "no option"),
        ("gungnir", {"words": "words.txt"}, "reads no file"),
        ("chess", {}, "no game called"),
    ],
)
def test_a_bad_deal_names_its_cause(game, options, cause):
    env = ParlourEnv(game, **options)
    with pytest.raises(ValueError, match=cause):
        env.reset()
    with pytest.raises(ResetNeeded):
        env.step("look")


@pytest.mark.parametrize("game", GAMES)
def test_nothing_but_one_move_of_the_game_can_be_reached(game):
    env = make(game)
    _, info = env.reset(seed=7)
    untouched, move = copy.deepcopy(env), info["actions"][0]
    lines = ["play key --seed 2", "play again", "daily key", "restart", "undo", "walkthrough"]
    lines += ["save", "load", "backup", "seed", f"{move}; look", f"look then {move}", "a\nb"]
    for line in [*lines, "\ud800", "x" * 5000]:
        _, reward, terminated, _, info = env.step(line)
        assert (info["error"], reward, terminated) == (True, 0, False), line
    assert win(env) == win(untouched)


@pytest.mark.parametrize("word", ["quit", "q", "exit"])
def test_to_quit_is_to_lose_and_the_next_deal_plays(word):
    env = make("key")
    env.reset(seed=7)
    _, reward, terminated, _, info = env.step(word)
    assert (reward, terminated, info["status"]) == (0, True, "lost")
    assert env.step("play key --seed 2")[4]["error"]
    env.reset(seed=2)
    assert env.step("search")[1:3] == (1, True)
    assert env.step("search")[1:3] == (0, True)


def test_refused_lines_use_up_the_steps():
    env = make("key", max_episode_steps=2)
    env.reset(seed=7)
    assert [env.step("xyzzy")[3] for _ in range(2)] == [False, True]


@pytest.mark.parametrize("game", GAMES)
def test_the_reward_tells_skill_from_chance(game):
    env = make(game)
    assert mean(wander(env, seed, 1000)[0] for seed in range(40)) < 0.5
    for seed in range(10):
        env.reset(seed=seed)
        assert win(env)[-1][1] == 1


@pytest.mark.parametrize("game, options", DEALS)
def test_the_oracle_and_copies_go_on_from_mid_game(game, options):
    env, checked = make(game, **options), 0
    for seed in range(12):
        if wander(env, seed, seed // 2)[1]:
            continue
        copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
        answers = win(env)
        assert answers[-1][4]["status"] == "won"
        assert [win(one) for one in copies] == [answers, answers]
        assert copies[0].reset() == copies[1].reset() == env.reset()
        checked += 1
    assert checked >= 6


def test_a_copy_remembers_a_question_that_is_waiting():
    env = make("inquest", level=1)
    env.reset(seed=7)
    assert "Which do you mean" in env.step("talk to the woman")[0]
    for one in [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]:
        assert "inquest.story" in one.step("the first one")[4]["rules"]


def test_an_environment_can_move_between_threads():
    env = make("key")
    env.reset(seed=2)
    with ThreadPoolExecutor() as pool:
        assert pool.submit(env.step, "search").result()[2]


def test_other_threads_run_during_a_deal():
    has_run, dealt = threading.Event(), []

    def deal():
        while len(dealt) < 200 and not has_run.is_set():
            dealt.append(_shell.Episode("inquest", [("seed", "7"), ("level", "3")], []))

    # Python then never takes the interpreter from a thread that does not give it up.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        dealer = threading.Thread(target=deal)
        dealer.start()
        has_run.set()
        dealer.join()
    finally:
        sys.setswitchinterval(interval)
    assert len(dealt) < 200


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("readelf"), reason="needs readelf")
def test_the_module_needs_no_static_thread_local_storage():
    dynamic = subprocess.check_output(["readelf", "--dynamic", _shell.__file__], text=True)
    assert "NEEDED" in dynamic and "STATIC_TLS" not in dynamic


def test_a_board_is_data_whose_commands_can_be_played():
    env = make("mirror")
    env.reset(seed=7)
    window = env.unwrapped.boards()[0]["rows"][1][0]
    assert window["name"] == "left 1" and not env.step(window["command"])[4]["error"]
    assert env.unwrapped.boards()[0]["rows"][1][0] != window


def test_proofs_alone_win_an_inquest_and_other_games_have_none():
    env = ParlourEnv("inquest", level=3, evidence="counts")
    opening, _ = env.reset(seed=7)
    assert all(line in opening for line in env.proof()["lines"])
    while proof := env.proof():
        assert proof["argument"] and proof["reasoning"]
        reward = env.step(proof["command"])[1]
    assert reward == 1

    env = ParlourEnv("key")
    env.reset(seed=7)
    assert env.proof() is None


@pytest.mark.parametrize(("action", "cause"), [("", "is empty"), ("look\nlook", "several lines")])
def test_an_action_is_one_line(action, cause):
    env = ParlourEnv("inquest")
    env.reset(seed=7)
    text, _, _, _, info = env.step(action)
    assert info["error"] and cause in text


def test_the_package_carries_its_types_and_notices():
    assert {"py.typed", "_shell.pyi", "NOTICES.txt"} <= {it.name for it in files("parlour-games")}
