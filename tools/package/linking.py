"""Which files are machine code, and which shared libraries each needs."""

from pathlib import Path

from .product import files_in

_PE, _ELF = b"MZ", b"\x7fELF"


def binaries_in(folder: Path) -> list[Path]:
    return [file for file in files_in(folder) if _start_of(file).startswith((_PE, _ELF))]


def needed_by(binary: Path) -> list[str]:
    import pefile
    from elftools.elf.elffile import ELFFile

    if _start_of(binary) == _ELF:
        with binary.open("rb") as file:
            parts = ELFFile(file).iter_segments("PT_DYNAMIC")
            return [tag.needed for part in parts for tag in part.iter_tags("DT_NEEDED")]
    image = pefile.PE(data=binary.read_bytes(), fast_load=True)
    image.parse_data_directories(
        [pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]], import_dllnames_only=True
    )
    return [entry.dll.decode() for entry in getattr(image, "DIRECTORY_ENTRY_IMPORT", ())]


def _start_of(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(len(_ELF))
