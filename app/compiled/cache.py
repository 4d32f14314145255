"""Where compiled kernels are kept.

numba notices an edit to a kernel's own file, but not to a callee or a constant in another. So the
text of the files that kernels take such things from names the folder.
"""

import hashlib
import re
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

APP = Path(__file__).parents[1]
KERNEL_FOLDERS = ("compiled", "rules", "notation", "evaluation", "search", "learning")
SHARES_KERNELS = re.compile(rb"^@(?:inline|inner)\b", re.MULTILINE)
OTHER_SHARED_FILES = (
    "compiled/intrinsics.py",
    "compiled/jit.py",
    "compiled/records.py",
    "evaluation/feature_set.py",
    "evaluation/model.py",
)
"""They have no kernel for other kernels to call, but constants or types. A test finds any more."""


def shared_files() -> list[Path]:
    sources = (path for folder in KERNEL_FOLDERS for path in (APP / folder).rglob("*.py"))
    sharing = {path for path in sources if SHARES_KERNELS.search(path.read_bytes())}
    return sorted(sharing | {APP / name for name in OTHER_SHARED_FILES})


@cache
def cache_folder() -> Path:
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in shared_files()))
    return user_cache_path("crownhead") / digest.hexdigest()[:16]
