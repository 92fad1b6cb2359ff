"""Which listener a fault came from."""

from collections.abc import Collection
from contextlib import suppress

from ...desk.topics import Topic
from ...runtime.household import Household
from ...storage.journal import NotRecordedError
from ...storage.stored_dict import StoredDict


async def async_owners(household: Household) -> StoredDict:
    """Return, by topic, the listeners of faults whose topics do not end in theirs."""
    return await household.journal.async_stored_dict("fault_owners")


def owner_of(fault: Topic, owners: StoredDict) -> str:
    """Return the id of a fault's listener. For any other fault, it is no one's id."""
    guessed = fault.about[0] if fault.about else fault.name.rpartition("@")[2]
    owner: str = owners.get(fault.name, guessed)
    return owner


async def async_close_faults_of(
    household: Household, listener_id: str, keep: Collection[str] = ()
) -> None:
    """Close the faults that a listener opened, and can no longer end."""
    faults, owners = household.desk.faults, await async_owners(household)
    own = [x.name for x in faults.open.values() if owner_of(x, owners) == listener_id]
    for topic in own:
        if topic not in keep and topic in faults.open:
            with suppress(NotRecordedError):
                await faults.async_close(topic)
