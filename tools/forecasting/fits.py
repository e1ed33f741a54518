"""Fitted forecasts kept on disk, so that the next command need not fit them again.

A fit is JSON, and each of its arrays is a file named after its content. So an array that every store
shares is kept once, and damage is noticed. Nothing is unpickled, and a file that fails is only a miss.
"""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache, partial, wraps
from pathlib import Path
from typing import IO, Any, Concatenate, get_type_hints
from uuid import uuid4
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray
from pydantic import ConfigDict, TypeAdapter
from pydantic_core import to_jsonable_python

from tools.shop.shop import Key, Shop, Value, per_shop

MOST_BYTES = 2**30

_FITTING_CODE = ("demand.py", "forecasting/*.py", "shop/*.py")
_ARRAY = "$array"

_in_memory: WeakValueDictionary[Path, NDArray[Any]] = WeakValueDictionary()


def kept_on_disk(fit: Callable[Concatenate[Shop, Key], Value]) -> Callable[Concatenate[Shop, Key], Value]:
    """Like `per_shop`, but for later processes too.

    The fit may rest only on the shop's tables and on plain arguments. It is read back by its return
    annotation: arrays and plain values, in any dataclasses, tuples and dicts.
    """

    @wraps(fit)
    def kept(shop: Shop, /, *arguments: Key.args, **keywords: Key.kwargs) -> Value:
        if not shop.fits:
            return fit(shop, *arguments, **keywords)
        call = json.dumps([_code_version(), fit.__module__, fit.__name__, arguments, keywords], default=int)
        path = shop.fits / f"{shop.version}.{hashlib.sha256(call.encode()).hexdigest()[:32]}.json"
        # A damaged header can make NumPy raise anything.
        with suppress(Exception):
            parts = json.loads(path.read_bytes(), object_hook=partial(_read_part, path))
            value: Value = _reader(fit).validate_python([parts])[0]
            return value
        value = fit(shop, *arguments, **keywords)
        with suppress(OSError):
            shop.fits.mkdir(exist_ok=True)
            text = json.dumps(value, default=partial(_write_part, path))
            _write(path, lambda file: file.write(text.encode()))
            _trim(shop.fits)
        return value

    return per_shop(kept)


def prune_fits(folder: Path, has_snapshot: Callable[[str], bool]) -> None:
    """What was learned from a shop's tables goes when they do."""
    for path in folder.glob("*"):
        if not has_snapshot(path.name.partition(".")[0]):
            with suppress(OSError):
                path.unlink()


def _write_part(fit: Path, part: Any) -> Any:
    if is_dataclass(part):
        return {each.name: getattr(part, each.name) for each in fields(part)}
    if not isinstance(part, np.ndarray):
        return part.item() if isinstance(part, np.generic) else to_jsonable_python(part)
    path = fit.with_suffix("").with_suffix(f".{(digest := _digest(part))}.npy")
    if path not in _in_memory or not path.exists():
        _write(path, lambda file: np.save(file, part, allow_pickle=False))
        _in_memory[path] = part
    return {_ARRAY: digest}


def _read_part(fit: Path, part: dict[str, Any]) -> Any:
    if _ARRAY not in part:
        return part
    path = fit.with_suffix("").with_suffix(f".{part[_ARRAY]}.npy")
    if (array := _in_memory.get(path)) is None:
        with path.open("rb") as file:
            array = np.lib.format.read_array(file, allow_pickle=False)
        if _digest(array) != part[_ARRAY]:
            raise ValueError(f"{path} is damaged.")
        _in_memory[path] = array
    return array


def _digest(array: NDArray[Any]) -> str:
    digest = hashlib.sha256(f"{array.dtype}{array.shape}".encode())
    digest.update(array.ravel().view(np.uint8).data)
    return digest.hexdigest()[:32]


def _write(path: Path, fill: Callable[[IO[bytes]], object]) -> None:
    """Other processes see the whole file or none of it."""
    draft = path.with_suffix(f".{uuid4().hex}")
    try:
        with draft.open("wb") as file:
            fill(file)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _trim(folder: Path) -> None:
    """Keep the newest files that fit."""
    files, room = {path: path.stat() for path in folder.iterdir()}, MOST_BYTES
    for path in sorted(files, key=lambda path: -files[path].st_mtime_ns):
        if (room := room - files[path].st_size) < 0:
            path.unlink()


@cache
def _reader(fit: Callable[..., Any]) -> TypeAdapter[Any]:
    # Pydantic takes no settings for a bare dataclass, hence the list.
    kind = list.__class_getitem__(get_type_hints(fit)["return"])
    return TypeAdapter(kind, config=ConfigDict(arbitrary_types_allowed=True))


@cache
def _code_version() -> str:
    tools = Path(__file__).parent.parent
    files = sorted(path for pattern in _FITTING_CODE for path in tools.glob(pattern))
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
