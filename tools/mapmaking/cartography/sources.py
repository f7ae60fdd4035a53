"""The public data, which npm has as TopoJSON."""

import hashlib
import json
import os
import subprocess
import tarfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Source:
    package: str
    version: str
    sha256: str
    file: str
    areas: str  # the object in the file that holds the named areas

    def topology(self) -> Any:
        with tarfile.open(self._archive()) as tar:
            member = tar.extractfile(f"package/{self.file}")
            assert member is not None
            return json.load(member)

    def _archive(self) -> Path:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        archive = cache / "coverdisc-mapmaking" / f"{self.package}-{self.version}.tgz"
        if not archive.exists():
            archive.parent.mkdir(parents=True, exist_ok=True)
            command = ["npm", "pack", "--silent", f"{self.package}@{self.version}"]
            subprocess.run(command, cwd=archive.parent, check=True)
        if hashlib.sha256(archive.read_bytes()).hexdigest() != self.sha256:
            raise ValueError(f"{archive} has the wrong checksum; delete it to fetch it again")
        return archive


COUNTRIES = Source(
    package="world-atlas",
    version="2.0.2",
    sha256="032e7765f2ce00edaeafec23ff22bc3b77e42987c257da944cc585b452c05b97",
    file="countries-50m.json",
    areas="countries",
)
US_STATES = Source(
    package="us-atlas",
    version="3.0.1",
    sha256="e6daba1800885868303ad3549da62f85a557b8142bb72629ec15651de62f9c5d",
    file="states-10m.json",
    areas="states",
)
