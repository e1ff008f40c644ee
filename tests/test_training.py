import numpy as np
import pytest

from benchmarks import measures
from training.augment import without_punctuation
from training.examples import TEST_FOLDER, TRAIN_FOLDER, read_file, read_folder
from training.public_data import close_up_punctuation


def test_the_test_set_shares_no_context_with_the_training_examples():
    training, testing = (
        {without_punctuation(example.context) for example in read_folder(folder)} - {""}
        for folder in (TRAIN_FOLDER, TEST_FOLDER)
    )
    assert len(testing) > 100
    assert training & testing == set()


def test_tags_mark_clauses_and_leave_the_message(tmp_path):
    (tmp_path / "a.txt").write_text(
        "> Hm.\nM | [validation] Oh no. [advice,pressure] Go.\nX | [-] a"
    )
    examples = read_file(tmp_path / "a.txt")
    first = next(examples)
    assert (first.context, first.text, first.quality) == ("Hm.", "Oh no. Go.", "miss")
    assert first.clauses[1].tags == {"advice", "pressure"}
    with pytest.raises(ValueError, match=r"a\.txt:3"):
        next(examples)


def test_spaced_punctuation_is_closed_up():
    assert close_up_punctuation("I ' m fine , I do nt mind .. .") == "I'm fine, I dont mind."


def test_measures():
    truth, guessed = np.array([*"aabb"]), np.array([*"aab?"])
    assert measures.kappa(truth, guessed) == pytest.approx(0.6)
    assert measures.macro_f1(truth, guessed) == pytest.approx((1 + 2 / 3) / 2)
    assert measures.share("b", "?")(truth, guessed) == 0.5
