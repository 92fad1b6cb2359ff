"""Which topics are states of one subject, where the sender named no topic."""

from .notice import Notice
from .topics import Topic


class Subjects:
    """Finds the texts that a later one outdates: "backup failed", "backup OK"."""

    def __init__(self) -> None:
        # By sender, subject and whether they tell of trouble, the topics still true.
        self._current: dict[tuple[str, str, bool], set[str]] = {}
        # By sender, the subject of its latest trouble.
        self._latest: dict[str, str] = {}

    def add(self, topic: Topic) -> None:
        """Note a topic as a present state of its subject."""
        if topic.about:
            sender, subject = topic.about
            if topic.trouble:
                self._latest[sender] = subject
            key = (sender, subject, topic.trouble)
            self._current.setdefault(key, set()).add(topic.name)

    def remove(self, topic: Topic) -> None:
        """Forget a topic."""
        if topic.about:
            key = (*topic.about, topic.trouble)
            names = self._current.get(key, set())
            names.discard(topic.name)
            if not names:
                self._current.pop(key, None)

    def hear(self, notice: Notice, topic: Topic) -> set[str]:
        """File a notice's topic under its subject, and return those it outdates."""
        if notice.about is None:
            return set()
        sender, subject = notice.about
        self.remove(topic)
        # Two troubles can hold at once. A bare "OK" or a recovery answers the
        # sender's latest trouble, and any trouble answers it.
        states = [(subject, False), ("", False) if notice.trouble else (subject, True)]
        answers = not notice.trouble and (notice.recovery or not subject)
        if answers:
            states.append((self._latest.get(sender, ""), True))
        outdated = {
            name for state in states for name in self._current.pop((sender, *state), ())
        }
        topic.about, topic.trouble = notice.about, notice.trouble
        self.add(topic)
        if answers and outdated:
            outdated.add(topic.name)
        return outdated
