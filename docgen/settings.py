"""The `TUOMARI_*` variables, with their defaults and descriptions."""

from cli.settings import Settings
from docgen import markdown


def settings_page() -> str:
    variables = (
        f"`TUOMARI_{name.upper()}={field.default}`: {markdown.summary(name, field.description)}"
        for name, field in sorted(Settings.model_fields.items())
    )
    return markdown.page(
        "Settings",
        "These are the defaults. `tuomari serve --help` names the variables of its flags.",
        markdown.bullets(variables),
    )
