"""Which topics are states of one subject, where the sender named no topic."""

from ..notice import Notice
from .topics import Topic


class Subjects:
    """Finds the texts that a later one outdates: "backup failed", "backup OK"."""

    def __init__(self) -> None:
        # By sender, subject and whether they tell of trouble, the topics still true.
        self._current: dict[tuple[str, str, bool], set[str]] = {}
        # By sender.
        self._latest: dict[str, str] = {}

    def add(self, topic: Topic) -> None:
        """Note a topic as a present state of its subject."""
        if topic.about:
            sender, subject = topic.about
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
        # A bare "OK" speaks of whatever its sender spoke of last.
        about = (sender, subject or self._latest.get(sender, ""))
        outdated = self._current.pop((*about, False), set())
        # Two troubles can hold at once.
        if not notice.trouble:
            outdated |= self._current.pop((*about, True), set())
        outdated.discard(topic.name)
        if not notice.trouble and topic.about not in (None, about):
            outdated.add(topic.name)
        self.remove(topic)
        topic.about, topic.trouble = about, notice.trouble
        self.add(topic)
        return outdated
