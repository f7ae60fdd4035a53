"""Packs copies of one text as Compact Pro, StuffIt and others, which no free tool here writes."""

import binascii
import heapq
import struct
import subprocess
import zlib
from collections import Counter


def to_bytes(bits: str) -> bytes:
    bits += "0" * (-len(bits) % 8)
    return int(bits, 2).to_bytes(len(bits) // 8, "big")


def crc_arc(data: bytes) -> int:
    crc = 0
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ (0xA001 if crc & 1 else 0)
    return crc


def lzh(text: bytes) -> bytes:
    """One block, in which every code of a kind has the same length."""
    bits = []
    last_seen: dict[bytes, int] = {}
    at = 0
    while at < len(text):
        start = last_seen.get(text[at : at + 3], -8192)
        last_seen[text[at : at + 3]] = at
        size = 0
        while at - start < 8192 and size < 63 and text[at + size :][:1] == text[start + size :][:1]:
            size += 1
        bits.append(f"0{size:06b}{at - start:013b}" if size >= 3 else f"1{text[at]:08b}")
        at += size if size >= 3 else 1
    tables = b"\x80" + b"\x88" * 128 + b"\x20" + b"\x66" * 32 + b"\x40" + b"\x77" * 64
    return tables + to_bytes("".join(bits)) + bytes(4)


def huffman(text: bytes) -> bytes:
    heap = [(count, f"1{byte:08b}", {byte: ""}) for byte, count in Counter(text).items()]
    heapq.heapify(heap)
    while len(heap) > 1:
        pair = heapq.heappop(heap), heapq.heappop(heap)
        codes = {b: f"{side}{code}" for side in (0, 1) for b, code in pair[side][2].items()}
        heapq.heappush(heap, (pair[0][0] + pair[1][0], "0" + pair[0][1] + pair[1][1], codes))
    _, tree, codes = heap[0]
    return to_bytes(tree + "".join(codes[byte] for byte in text)) + bytes(4)


def lzw(text: bytes) -> bytes:
    run = subprocess.run(["compress", "-b14"], input=text, capture_output=True, check=True)
    return run.stdout[3:]


def compact_pro(text: bytes, copies: int) -> bytes:
    """`text` must be ASCII, and under 64 KB."""
    packed = lzh(text)
    directory = struct.pack(">HB", copies, 0)
    for n in range(copies):
        directory += b"\4%04d\1" % n + struct.pack(">I8s10x", 8 + n * len(packed), b"TEXTttxt")
        directory += struct.pack(">IH", zlib.crc32(text) ^ 0xFFFFFFFF, 4)
        directory += struct.pack(">4I", 0, len(text), 0, len(packed))
    header = struct.pack(">BBHI", 1, 1, 0, 8 + copies * len(packed))
    crc = struct.pack(">I", zlib.crc32(directory) ^ 0xFFFFFFFF)
    return header + packed * copies + crc + directory


def stuffit(text: bytes, copies: int, method: int) -> bytes:
    packed = lzw(text) if method == 2 else huffman(text)
    sizes = struct.pack(">4I2H6x", 0, len(text), 0, len(packed), 0, crc_arc(text))
    members = []
    for n in range(copies):
        header = struct.pack(">BB64p8s10x", 0, method, b"%04d" % n, b"TEXTttxt") + sizes
        members.append(header + struct.pack(">H", crc_arc(header)) + packed)
    body = b"".join(members)
    return struct.pack(">4sHI4sB7x", b"SIT!", copies, 22 + len(body), b"rLau", 1) + body


def mac_binary(data: bytes) -> bytes:
    header = struct.pack(">x64p8s10xII31xBB", b"File", b"TEXTttxt", len(data), 0, 0x81, 0x81)
    crc = struct.pack(">H2x", binascii.crc_hqx(header, 0))
    return header + crc + data + bytes(-len(data) % 128)


def apple_single(data: bytes) -> bytes:
    return struct.pack(">II16xH3I", 0x51600, 0x20000, 1, 1, 38, len(data)) + data
