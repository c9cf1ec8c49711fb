"""The phrases that the sentences of several events share."""


def words(name: str) -> str:
    return name.replace("_", " ")
