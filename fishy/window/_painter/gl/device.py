"""The only file that calls OpenGL. It keeps to what version 3.3 core promises."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from typing import NamedTuple

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderException, ShaderProgram

from fishy._plane import Clip
from fishy.image.internal import RGBA
from fishy.window._painter.gl import shaders
from fishy.window._startup import OLD_OPENGL, WindowError

PAGE, MASKS, PATCHES = range(3)  # texture units

# How many numbers each input of the vertex shader has. The colour's are bytes, the rest floats.
_INPUTS, _COLOR, _INSTANCE_BYTES = (3, 4, 4, 4, 4, 4, 4, 1), 6, 100
_SWATCH_HEIGHT = 200  # rows. So few stay in the processor's cache


class Surface(NamedTuple):
    """A texture, which can be drawn on and drawn with. Number 0 is the window."""

    texture: int
    width: int
    height: int


class Device:
    """The current OpenGL context. Colours are premultiplied by their alpha throughout."""

    def __init__(self) -> None:
        largest = gl.GLint()
        gl.glGetIntegerv(gl.GL_MAX_TEXTURE_SIZE, ctypes.byref(largest))
        self.largest = largest.value  # side of a texture
        # Mesa's software driver copies pixels three times as fast as it clears or draws them.
        self.copies_quickly = b"llvmpipe" in ctypes.string_at(gl.glGetString(gl.GL_RENDERER))
        self._programs: dict[int, ShaderProgram] = {}
        self._views: dict[int, object] = {}  # what each program's `view` now holds
        self._view = (0.0, 0.0, 0.0, 0.0)
        self._framebuffers: dict[int, int] = {0: 0}
        self._aim: Surface | None = None
        self._is_clipping = False
        self._swatch = self.surface(1, 1)  # of the colour that the window was last cleared to
        self._swatch_color: RGBA | None = None
        # Apple's driver complains of a shader that could sample a unit with no texture.
        self._blank, *_ = [self.surface(1, 1, unit) for unit in (PAGE, MASKS, PATCHES)]

        gl.glBindVertexArray(_new(gl.glGenVertexArrays))
        self._buffer = _new(gl.glGenBuffers)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        offset = 0
        for location, count in enumerate(_INPUTS):
            kind, size = (gl.GL_UNSIGNED_BYTE, 1) if location == _COLOR else (gl.GL_FLOAT, 4)
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(location, count, kind, size == 1, _INSTANCE_BYTES, offset)
            gl.glVertexAttribDivisor(location, 1)
            offset += count * size
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        # The others wait until they are needed. On Windows an old driver gets as far as this.
        self._compile(shaders.BLOCK)

    def begin(self) -> None:
        """Start a frame. pyglet sets a viewport and a buffer of its own when the window resizes."""
        self._aim = None
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)

    def surface(self, width: int, height: int, unit: int = PAGE) -> Surface:
        """Return a new texture, with anything in it, that stays bound to a unit."""
        texture = _new(gl.glGenTextures)
        gl.glActiveTexture(gl.GL_TEXTURE0 + unit)
        gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
        for setting in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, gl.GL_LINEAR)
        for setting in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, gl.GL_CLAMP_TO_EDGE)
        stored, *given = (
            (gl.GL_R32F, gl.GL_RED, gl.GL_FLOAT)
            if unit == MASKS
            else (gl.GL_RGBA, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE)
        )
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, stored, width, height, 0, given[0], given[1], None)
        gl.glActiveTexture(gl.GL_TEXTURE0)
        return Surface(texture, width, height)

    def upload(self, surface: Surface, x: int, y: int, size: tuple[int, int], rgba: bytes) -> None:
        """Put pixels in a texture."""
        gl.glBindTexture(gl.GL_TEXTURE_2D, surface.texture)
        gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, x, y, *size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, rgba)

    def drop(self, surface: Surface) -> None:
        """Give a texture's memory back."""
        self._aim = None
        if framebuffer := self._framebuffers.pop(surface.texture, 0):
            gl.glDeleteFramebuffers(1, gl.GLuint(framebuffer))
        gl.glDeleteTextures(1, gl.GLuint(surface.texture))

    def aim(self, surface: Surface) -> None:
        """Draw on a surface from now on. Its first row is the top."""
        if surface == self._aim:
            return
        texture, width, height = self._aim = surface
        if texture in self._framebuffers:
            gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._framebuffers[texture])
        else:
            self._framebuffers[texture] = _new(gl.glGenFramebuffers)
            gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._framebuffers[texture])
            gl.glFramebufferTexture(gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, texture, 0)
        gl.glViewport(0, 0, width, height)
        down = 1 if texture else -1
        self._view = (2 / width, 2 * down / height, -1, -down)

    def confine(self, box: Clip | None) -> None:
        """Change only a box of the surface, which is a texture, or with None all of it again."""
        if box:
            gl.glScissor(box[0], box[1], box[2] - box[0], box[3] - box[1])
        (gl.glEnable if box else gl.glDisable)(gl.GL_SCISSOR_TEST)

    def clear(self, color: RGBA) -> None:
        """Fill the surface."""
        if self.copies_quickly and self._aim and not self._aim.texture:
            self._clear_by_copying(self._aim, color)
        else:
            gl.glClearColor(color[0] / 255, color[1] / 255, color[2] / 255, color[3] / 255)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def copy(self, source: Surface, part: Clip, x: int, y: int) -> None:
        """Put part of a texture that has been drawn on at (x, y) of the surface."""
        assert self._aim
        right, top, bottom = x + part[2] - part[0], y, y + part[3] - part[1]
        if not self._aim.texture:  # the window's rows count from the bottom
            top, bottom = self._aim.height - top, self._aim.height - bottom
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffers[source.texture])
        gl.glBlitFramebuffer(*part, x, top, right, bottom, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffers[self._aim.texture])

    def draw(self, kinds: int, texture: int, instances: bytes, is_opaque: bool) -> None:
        """Draw instances of these kinds, which may show parts of one texture."""
        program = self._programs.get(kinds) or self._compile(kinds)
        gl.glUseProgram(program.id)
        if self._views.get(kinds) != self._view:
            self._views[kinds] = self._view
            gl.glUniform4f(gl.glGetUniformLocation(program.id, b"view"), *self._view)
        if shaders.needs_clipping(kinds) != self._is_clipping:
            self._is_clipping = not self._is_clipping
            for side in range(4):
                (gl.glEnable if self._is_clipping else gl.glDisable)(gl.GL_CLIP_DISTANCE0 + side)
        gl.glBindTexture(gl.GL_TEXTURE_2D, texture or self._blank.texture)
        gl.glBufferData(gl.GL_ARRAY_BUFFER, len(instances), instances, gl.GL_STREAM_DRAW)
        mode = gl.GL_TRIANGLE_STRIP if kinds in shaders.STRIPS else gl.GL_TRIANGLES
        corners = shaders.corners_of(kinds)
        if is_opaque:
            gl.glDisable(gl.GL_BLEND)
        gl.glDrawArraysInstanced(mode, 0, corners, len(instances) // _INSTANCE_BYTES)
        if is_opaque:
            gl.glEnable(gl.GL_BLEND)

    def flush(self) -> None:
        """Have the driver start on what it has been given."""
        gl.glFlush()

    def _clear_by_copying(self, window: Surface, color: RGBA) -> None:
        if self._swatch.width < window.width:
            self.drop(self._swatch)
            self._swatch, self._swatch_color = self.surface(window.width, _SWATCH_HEIGHT), None
        if self._swatch_color != color:
            self._swatch_color = color
            self.aim(self._swatch)
            self.clear(color)
            self.aim(window)
        for top in range(0, window.height, _SWATCH_HEIGHT):
            height = min(window.height - top, _SWATCH_HEIGHT)
            self.copy(self._swatch, (0, 0, window.width, height), 0, top)

    def _compile(self, kinds: int) -> ShaderProgram:
        vertex, fragment = shaders.sources(kinds)
        try:
            program = ShaderProgram(Shader(vertex, "vertex"), Shader(fragment, "fragment"))
        except ShaderException as error:
            raise WindowError(OLD_OPENGL) from error
        gl.glUseProgram(program.id)
        for name, unit in ((b"page", PAGE), (b"masks", MASKS), (b"patches", PATCHES)):
            gl.glUniform1i(gl.glGetUniformLocation(program.id, name), unit)
        self._programs[kinds] = program
        return program


def _new(generate: Callable[..., None]) -> int:
    name = gl.GLuint()
    generate(1, ctypes.byref(name))
    return name.value
