"""Drawing quads with OpenGL: one texture for every stamp and colour, and one draw call."""

from __future__ import annotations

import ctypes
from array import array
from collections.abc import Callable

from pyglet import gl
from pyglet.graphics.shader import Shader

from fishy.image._color import RGBA
from fishy.image._layout import Clip, Quad, Stamp
from fishy.image._render import bitmap_of
from fishy.window._atlas import Shelves

# Each vertex reads its quad from a buffer texture. Instancing would do the same, but software
# OpenGL starts its whole pipeline afresh for each instance.
_VERTEX_SHADER = """#version 330 core
uniform isamplerBuffer quads;
uniform vec2 frame;
out vec2 texel;
const vec2 corners[6] = vec2[](
    vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 0), vec2(1, 1), vec2(0, 1));
void main() {
    vec4 box = texelFetch(quads, gl_VertexID / 6 * 2);        // left, top, right, bottom
    vec4 source = texelFetch(quads, gl_VertexID / 6 * 2 + 1); // u, v, 1 for a stamp, atlas side
    vec2 inside = (box.zw - box.xy) * corners[gl_VertexID % 6];
    texel = (source.xy + mix(vec2(0.5), inside, source.z)) / source.w;
    gl_Position = vec4((box.xy + inside) / frame * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
"""
_FRAGMENT_SHADER = """#version 330 core
uniform sampler2D atlas;
in vec2 texel;
out vec4 color;
void main() { color = texture(atlas, texel); }
"""

_BARS: RGBA = (16, 18, 24, 255)
_PAPER: RGBA = (255, 255, 255, 255)
_QUADS_PER_CALL = 32_768  # OpenGL 3.3 promises a buffer texture of 65,536 texels
_ATLAS_SIDE, _LARGEST_ATLAS_SIDE = 2048, 4096
_MOST_PAINTS = 20_000  # the atlas keeps each stamp's picture alive, however few its pixels

_Slot = tuple[int, int, int]  # a paint's place in the atlas, and 1 if it is a stamp


class Renderer:
    """Draws into the current OpenGL context."""

    def __init__(self) -> None:
        program = gl.glCreateProgram()  # pyglet's ShaderProgram knows no buffer textures
        self._shaders = Shader(_VERTEX_SHADER, "vertex"), Shader(_FRAGMENT_SHADER, "fragment")
        for shader in self._shaders:
            gl.glAttachShader(program, shader.id)
        gl.glLinkProgram(program)
        gl.glUseProgram(program)
        gl.glUniform1i(gl.glGetUniformLocation(program, b"quads"), 1)
        self._frame = gl.glGetUniformLocation(program, b"frame")
        gl.glBindVertexArray(_new(gl.glGenVertexArrays))

        gl.glBindBuffer(gl.GL_TEXTURE_BUFFER, buffer := _new(gl.glGenBuffers))
        gl.glActiveTexture(gl.GL_TEXTURE1)
        gl.glBindTexture(gl.GL_TEXTURE_BUFFER, _new(gl.glGenTextures))
        gl.glTexBuffer(gl.GL_TEXTURE_BUFFER, gl.GL_RGBA32I, buffer)

        gl.glActiveTexture(gl.GL_TEXTURE0)
        gl.glBindTexture(gl.GL_TEXTURE_2D, _new(gl.glGenTextures))
        for setting in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, gl.GL_NEAREST)
        self._slots: dict[Stamp | RGBA, _Slot] = {}
        self._refills = 0  # in this frame
        self._shelves = _new_atlas(_ATLAS_SIDE)

        gl.glEnable(gl.GL_BLEND)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)

    def draw(self, quads: list[Quad], paper: Clip, width: int, height: int) -> None:
        """Fill the framebuffer: dark bars, white paper between them, and the quads on top."""
        gl.glViewport(0, 0, width, height)
        gl.glUniform2f(self._frame, width, height)
        background = _PAPER
        if quads and quads[0][1:5] == paper:
            paint = quads[0][0]
            if not isinstance(paint, Stamp) and paint[3] == 255:  # clearing beats drawing
                background, quads = paint, quads[1:]
        if paper != (0, 0, width, height):
            _clear((0, 0, width, height), _BARS, height)
        _clear(paper, background, height)
        gl.glScissor(0, 0, width, height)
        self._refills = 0
        for start in range(0, len(quads), _QUADS_PER_CALL):
            self._draw_batch(quads[start : start + _QUADS_PER_CALL])

    def _draw_batch(self, quads: list[Quad]) -> None:
        numbers: list[int] = []
        slots: dict[int, _Slot] = {}  # by identity, which is quicker than by value
        side = self._shelves.side
        for paint, left, top, right, bottom, u, v in quads:
            slot = slots.get(id(paint))
            if slot is None:
                while not (slot := self._slots.get(paint) or self._upload(paint)):
                    _send(numbers)  # what is queued needs the atlas as it is now
                    numbers, slots, side = [], {}, self._refill()
                slots[id(paint)] = slot
            x, y, is_stamp = slot
            numbers += (
                left,
                top,
                right,
                bottom,
                x + u * is_stamp,
                y + v * is_stamp,
                is_stamp,
                side,
            )
        _send(numbers)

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

    def _refill(self) -> int:
        """Empty the atlas, enlarging it if one frame does not fit, and return its side."""
        self._refills += 1
        if self._refills > 1 and self._shelves.side < _LARGEST_ATLAS_SIDE:
            self._shelves = _new_atlas(_LARGEST_ATLAS_SIDE)
        self._shelves = Shelves(self._shelves.side)
        self._slots.clear()
        return self._shelves.side


def _new_atlas(side: int) -> Shelves:
    gl.glTexImage2D(
        gl.GL_TEXTURE_2D, 0, gl.GL_RGBA8, side, side, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, None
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


def _send(numbers: list[int]) -> None:
    if numbers:
        data = array("i", numbers).tobytes()
        gl.glBufferData(gl.GL_TEXTURE_BUFFER, len(data), data, gl.GL_STREAM_DRAW)
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, len(numbers) // 8 * 6)
