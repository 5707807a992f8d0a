import pytest

from model.storage.gathering import Gatherer


@pytest.mark.parametrize("values", [0, 3, 4, 5, 40])
@pytest.mark.parametrize("extras", [0, 1, 250, 5000])
def test_every_value_and_every_extra_is_drawn_once_and_in_order(values, extras):
    gatherer = Gatherer()
    with gatherer.meanwhile(iter(range(extras))) as drawn:
        batches = list(gatherer.batches(iter(range(values)), size=4))
    assert [value for batch in batches for value in batch] == list(range(values))
    assert all(len(batch) == 4 for batch in batches[:-1])
    assert drawn == list(range(extras))


def test_an_extra_that_fails_on_the_other_thread_fails_the_write():
    gatherer = Gatherer()
    with pytest.raises(ZeroDivisionError), gatherer.meanwhile(1 // n for n in (1, 0)):
        list(gatherer.batches(iter(range(40)), size=4))
