"""Drawing quads with OpenGL: one texture for every stamp and colour, and one draw call.

Mesa's software OpenGL has a path for upright rectangles that is more than twice as fast as its
general one. It takes that path for instances of two triangles, a BGRA texture that clamps at
its edges, a fragment shader that only samples, and no depth buffer. Keep all four.
"""

from __future__ import annotations

import ctypes
import struct
from collections.abc import Callable

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from fishy.image.internal import RGBA, Clip, Quad, Stamp, bitmap_of
from fishy.window._atlas import Shelves

_VERTEX_SHADER = """#version 330 core
layout(location = 0) in vec4 box;     // left, top, right, bottom
layout(location = 1) in vec3 source;  // u, v, and 1 for a stamp or 0 for a colour
uniform vec3 sizes;                   // the frame's width and height, and the atlas's side
out vec2 texel;
const vec2 corners[6] = vec2[](
    vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 0), vec2(1, 1), vec2(0, 1));
void main() {
    vec2 inside = (box.zw - box.xy) * corners[gl_VertexID];
    texel = (source.xy + mix(vec2(0.5), inside, source.z)) / sizes.z;
    gl_Position = vec4((box.xy + inside) / sizes.xy * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
"""
_FRAGMENT_SHADER = """#version 330 core
uniform sampler2D atlas;
in vec2 texel;
out vec4 color;
void main() { color = texture(atlas, texel); }
"""
_NUMBERS_PER_QUAD = 7

_BARS: RGBA = (16, 18, 24, 255)
_PAPER: RGBA = (255, 255, 255, 255)
_ATLAS_SIDE, _LARGEST_ATLAS_SIDE = 2048, 4096
_MOST_PAINTS = 5000  # the atlas keeps each stamp's picture alive, however few its pixels

_Slot = tuple[int, int, int]  # a paint's place in the atlas, and 1 if it is a stamp


class Renderer:
    """Draws into the current OpenGL context."""

    def __init__(self) -> None:
        shaders = Shader(_VERTEX_SHADER, "vertex"), Shader(_FRAGMENT_SHADER, "fragment")
        self._program = ShaderProgram(*shaders)
        gl.glBindVertexArray(_new(gl.glGenVertexArrays))
        self._buffer = _new(gl.glGenBuffers)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        for location, (count, offset) in enumerate([(4, 0), (3, 16)]):
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(
                location, count, gl.GL_INT, False, 4 * _NUMBERS_PER_QUAD, offset
            )
            gl.glVertexAttribDivisor(location, 1)

        gl.glBindTexture(gl.GL_TEXTURE_2D, _new(gl.glGenTextures))
        for setting, value in {
            gl.GL_TEXTURE_MIN_FILTER: gl.GL_NEAREST,
            gl.GL_TEXTURE_MAG_FILTER: gl.GL_NEAREST,
            gl.GL_TEXTURE_WRAP_S: gl.GL_CLAMP_TO_EDGE,
            gl.GL_TEXTURE_WRAP_T: gl.GL_CLAMP_TO_EDGE,
        }.items():
            gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, value)
        self._shelves = _new_atlas(_ATLAS_SIDE)
        self._slots: dict[Stamp | RGBA, _Slot] = {}

        gl.glEnable(gl.GL_BLEND)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)

    def draw(self, quads: list[Quad], paper: Clip, width: int, height: int) -> None:
        """Fill the framebuffer: dark bars, white paper between them, and the quads on top."""
        gl.glViewport(0, 0, width, height)
        background = _PAPER
        if quads and quads[0][1:5] == paper:
            paint = quads[0][0]
            if not isinstance(paint, Stamp) and paint[3] == 255:  # clearing beats drawing
                background, quads = paint, quads[1:]
        if paper != (0, 0, width, height):
            _clear((0, 0, width, height), _BARS, height)
        _clear(paper, background, height)
        gl.glScissor(0, 0, width, height)

        numbers: list[int] = []
        slots: dict[int, _Slot] = {}  # by identity, which is quicker than by value
        refills = 0
        for paint, left, top, right, bottom, u, v in quads:
            slot = slots.get(id(paint))
            if slot is None:
                while not (slot := self._slots.get(paint) or self._upload(paint)):
                    self._send(numbers, width, height)  # these need the atlas as it is now
                    numbers, slots, refills = [], {}, refills + 1
                    self._empty_atlas(enlarge=refills > 1)  # one frame does not fit in it
                slots[id(paint)] = slot
            x, y, is_stamp = slot
            numbers += (left, top, right, bottom, x + u * is_stamp, y + v * is_stamp, is_stamp)
        self._send(numbers, width, height)

    def _send(self, numbers: list[int], width: int, height: int) -> None:
        if numbers:
            self._program["sizes"] = (width, height, self._shelves.side)
            self._program.use()
            data = struct.pack(f"{len(numbers)}i", *numbers)
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)  # pyglet binds its own on a resize
            gl.glBufferData(gl.GL_ARRAY_BUFFER, len(data), data, gl.GL_STREAM_DRAW)
            gl.glDrawArraysInstanced(gl.GL_TRIANGLES, 0, 6, len(numbers) // _NUMBERS_PER_QUAD)

    def _upload(self, paint: Stamp | RGBA) -> _Slot | None:
        """Put a paint in the atlas and return its slot, unless the atlas is full."""
        size = (paint.width, paint.height) if isinstance(paint, Stamp) else (1, 1)
        place = self._shelves.take(*size)
        if place is None or len(self._slots) >= _MOST_PAINTS:
            return None
        data = bitmap_of(paint).tobytes() if isinstance(paint, Stamp) else bytes(paint)
        gl.glTexSubImage2D(
            gl.GL_TEXTURE_2D, 0, *place, *size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, data
        )
        slot = self._slots[paint] = (*place, int(isinstance(paint, Stamp)))
        return slot

    def _empty_atlas(self, enlarge: bool) -> None:
        self._slots.clear()
        if enlarge and self._shelves.side < _LARGEST_ATLAS_SIDE:
            self._shelves = _new_atlas(_LARGEST_ATLAS_SIDE)
        else:
            self._shelves = Shelves(self._shelves.side)


def _new_atlas(side: int) -> Shelves:
    gl.glTexImage2D(
        gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, side, side, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None
    )
    return Shelves(side)


def _new(generate: Callable[..., None]) -> int:
    name = gl.GLuint()
    generate(1, ctypes.byref(name))
    return name.value


def _clear(box: Clip, color: RGBA, frame_height: int) -> None:
    left, top, right, bottom = box
    gl.glScissor(left, frame_height - bottom, right - left, bottom - top)
    gl.glClearColor(*(part / 255 for part in color))
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)
