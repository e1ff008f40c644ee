"""Errors written for the person at the keyboard: each says what is wrong and what to do."""


class EmpathyError(Exception):
    """Shown as it is, with no traceback."""


class SettingsError(EmpathyError):
    pass


class InputError(EmpathyError):
    """A message, file or argument was refused, and nothing was changed."""


class StaleTurnError(InputError):
    """The conversation moved on elsewhere while this message was being written."""


class AccessError(InputError):
    """The person asking may not do that."""


class DistressError(EmpathyError):
    """A message read as the writer's own distress. The text is the crisis lines."""


class ModelError(EmpathyError):
    """A model could not be fetched or gave no usable answer. Trying again is safe."""


class StoreError(EmpathyError):
    pass


class UnreadableStoreError(StoreError):
    """The database is damaged, or from a newer version. Trying again will not help."""
