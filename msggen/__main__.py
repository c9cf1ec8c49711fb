"""`python -m msggen [sv …]` brings every catalogue up to date, and starts those that are named."""

import sys

from babel.messages import Catalog

from api.languages.catalogue import FOLDER, Catalogue
from msggen.checks import faults
from msggen.extraction import extracted, write

source = extracted()
for code in sorted({*sys.argv[1:], *(file.stem for file in FOLDER.glob("*.po"))}):
    file = FOLDER / f"{code}.po"
    is_new = not file.exists()
    catalog = (
        Catalog(code, header_comment="", fuzzy=False) if is_new else Catalogue(code, file).messages
    )
    write(catalog, source, file)
    found = list(faults(catalog, source))
    print(f"{file.name}: {len(found)} to mend", *found[:10], sep="\n  ")
