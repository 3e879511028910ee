"""The kinds of instance, and the GLSL that draws each.

An instance is a place and a record (see `batch`). The place gives `origin`, `turn`, `clip` and
`sharp`, which is 1 for smooth edges and large for hard ones. If it is negative, the origin goes
to the nearest pixel. The record gives `a`, `b` and `c`.

A software driver runs every branch of a shader for every pixel, so each program holds only the
kinds that it must. Mesa also has a path that is three times as fast, for upright rectangles whose
fragment shader only samples or only tints, with BGRA textures and no depth buffer. Keep to that.
And use no `noperspective`: Mesa gets it wrong where a clip cuts a triangle twice, at a corner.
"""

BLOCK, STAMP, MASK, QUAD, PATCH, FINE, BITMAP, EDGE = (1 << bit for bit in range(8))
BAR, ROD, ROUND, RING, OVAL, HOOP, TRIANGLE, FAN = (1 << bit for bit in range(8, 16))
KINDS = (1 << 16) - 1

# The only shaders that draw several kinds, cheapest first. Compiling one takes several frames.
_FLAT, _SMOOTH = BLOCK | STAMP | QUAD, BLOCK | BAR | ROD | ROUND | RING | TRIANGLE
_USUAL = _FLAT | _SMOOTH | OVAL | FAN | MASK
# What draws on the patches must not be able to read them.
_IN_PATCH = _USUAL | HOOP | BITMAP
MIXES = (
    ROUND | RING,
    _FLAT,
    _SMOOTH,
    _FLAT | _SMOOTH,
    _USUAL,
    _IN_PATCH,
    _IN_PATCH | PATCH | FINE,
)

STRIPS, _STRIP_CORNERS = (RING, HOOP), 58  # drawn on their own, these follow their edge

_VERTEX = """
layout(location = 0) in vec3 spot;
layout(location = 1) in vec4 linear;
layout(location = 2) in vec4 clip;
layout(location = 3) in vec4 a;
layout(location = 4) in vec4 b;
layout(location = 5) in vec4 c;
layout(location = 6) in vec4 color;
layout(location = 7) in float code;
uniform vec4 view;
out vec2 uv;
out vec4 tint;
out vec3 here;
flat out vec4 p, q, hue;
flat out int kind;

vec2 origin, corner, at;
mat2 turn;
float sharp, zoom;

// A box of whole pixels, cut to the clip, that shows the part `b` of a texture.
void upright() {
    at = clamp(origin + mix(a.xy, a.zw, corner), clip.xy, clip.zw);
    uv = mix(b.xy, b.zw, (at - origin - a.xy) / (a.zw - a.xy));
}

// The line through two points, as a distance that is positive on the side of a third.
vec3 wall(vec2 from, vec2 to, vec2 inside) {
    vec2 normal = vec2(from.y - to.y, to.x - from.x) / max(distance(from, to), 1e-9);
    normal *= dot(normal, inside - from) < 0.0 ? -1.0 : 1.0;
    return vec3(normal, -dot(normal, from));
}

void main() {
    corner = vec2((0x16 >> (gl_VertexID % 6)) & 1, (0x34 >> (gl_VertexID % 6)) & 1);
    origin = spot.z < 0.0 ? floor(spot.xy + 0.5) : spot.xy, sharp = abs(spot.z);
    turn = mat2(linear.xz, linear.yw), zoom = length(turn[0]);
    tint = vec4(color.rgb * color.a, color.a), kind = int(code);
    at = uv = vec2(0), here = vec3(0), p = q = vec4(0), hue = tint;
    BODY
#if CLIPS
    gl_ClipDistance[0] = at.x - clip.x, gl_ClipDistance[1] = clip.z - at.x;
    gl_ClipDistance[2] = at.y - clip.y, gl_ClipDistance[3] = clip.w - at.y;
#endif
    gl_Position = vec4(at * view.xy + view.zw, 0, 1);
}
"""

# a: x, y and the scale across and down. b: the box before scaling. c: its part of a texture.
_QUAD = """
    at = origin + turn * (a.xy + a.zw * mix(b.xy, b.zw, corner));
    uv = mix(c.xy, c.zw, corner);
"""
# a: half the width and height, and the corners' radii. b.x: the pen's width.
_ROUND = """
    p = a * zoom, q = vec4(b.x * zoom, sharp, 0, 0);
#if IS_STRIP
    int post = (gl_VertexID / 2) % 28, quarter = post / 7;
    float angle = float(post - quarter) * radians(15.0);
    vec2 way = vec2(cos(angle), sin(angle));
    vec2 side = vec2(quarter == 0 || quarter == 3 ? 1 : -1, quarter < 2 ? 1 : -1);
    float grown = gl_VertexID % 2 == 0 ? 1.5 : -q.x - 1.5;
    vec2 reach = max(p.xy + grown, 0.0), radii = max(p.zw + grown, 0.0);
    here.xy = side * (reach - radii) + way * radii * (grown > 0.0 ? 1.009 : 1.0);
#else
    here.xy = (p.xy + 0.5) * (2.0 * corner - 1.0);
#endif
    at = origin + turn * (a.xy + here.xy / zoom);
    q.z = min(q.x, 2.0 * min(p.x, p.y)), q.w = min(1.8 * max(p.x, p.y), 1.0);
"""
# a: the two ends of its middle line. b: half its width, and how far it goes past each end.
_BAR = """
    vec2 span = a.zw - a.xy;
    float extent = length(span);
    vec2 along = extent > 0.0 ? span / extent : vec2(1, 0);
    p = vec4(extent / 2.0 + b.y, b.x, b.x, b.x) * zoom, q = vec4(0, sharp, 2.0 * p.y, 1);
    here.xy = (p.xy + 0.5) * (2.0 * corner - 1.0);
    at = origin + turn * (a.xy + span / 2.0 + mat2(along, -along.y, along.x) * here.xy / zoom);
"""
_PLACING = {
    # Its sides are rounded down, just as they are given, so that boxes that touch still do.
    BLOCK: "at = clamp(floor(origin + mix(a.xy, a.zw, bvec2(corner))), clip.xy, clip.zw);",
    STAMP: "upright();",
    MASK: "upright();",
    QUAD: _QUAD,
    PATCH: _QUAD,
    FINE: _QUAD,
    # a: its box. b: its texels.
    BITMAP: """
    vec2 zooms = vec2(zoom, length(turn[1])), size = (a.zw - a.xy) * zooms;
    here.xy = (size + 1.0) * (corner - 0.5);
    at = origin + turn * ((a.xy + a.zw) / 2.0 + here.xy / zooms);
    uv = mix(b.xy, b.zw, here.xy / size + 0.5);
    p = vec4(size / 2.0, max(size / (b.zw - b.xy), 1.0)), q = b, here.z = sharp;
""",
    BAR: _BAR,
    ROD: _BAR,  # a bar with round ends
    ROUND: _ROUND,
    RING: _ROUND,
    OVAL: _ROUND,
    HOOP: _ROUND,
    # a and b.xy: the corners. It grows about the centre of its incircle, to make room for the edge.
    TRIANGLE: """
    vec2 one = turn * a.xy, two = turn * a.zw, three = turn * b.xy;
    vec3 sides = vec3(distance(two, three), distance(three, one), distance(one, two)) + 1e-9;
    vec2 centre = mat3x2(one, two, three) * sides / (sides.x + sides.y + sides.z);
    mat3 walls = mat3(wall(two, three, one), wall(three, one, two), wall(one, two, three));
    float growth = 1.0 + 0.6 / max(dot(walls[0], vec3(centre, 1)), 0.06);
    at = centre + ((gl_VertexID == 0 ? one : gl_VertexID == 1 ? two : three) - centre) * growth;
    here = vec3(at, 1) * walls * sharp;
    at += origin;
""",
    # One slice of a polygon. a and b: four corners in a row, of which it has the middle two.
    # c: the centre, and how near to it any side comes.
    FAN: """
    vec2 from = turn * a.zw, to = turn * b.xy, centre = turn * c.xy;
    vec2 before = turn * a.xy, after = turn * b.zw;
    mat3 walls = mat3(wall(from, to, centre), wall(before, from, centre), wall(to, after, centre));
    at = gl_VertexID == 0 ? c.xy : gl_VertexID == 1 ? a.zw : b.xy;
    at = turn * (c.xy + (at - c.xy) * (1.0 + 0.6 / (c.z * zoom)));
    here = vec3(at, 1) * walls * sharp;
    at += origin;
    // At a sharp tip, the next side cuts into the same pixels.
    p.x = max(-dot(walls[0].xy, walls[1].xy), 0.0) * step(0.0, dot(walls[0], vec3(before, 1)));
    p.y = max(-dot(walls[0].xy, walls[2].xy), 0.0) * step(0.0, dot(walls[0], vec3(after, 1)));
""",
    # a: the ends of a polygon's side. It covers all below it, down to the bottom of the clip.
    EDGE: """
    p = a + origin.xyxy;
    vec2 least = floor(min(p.xy, p.zw)), most = vec2(ceil(max(p.x, p.z)), clip.w);
    at = clamp(mix(least, most, corner), clip.xy, clip.zw);
    q.xy = vec2(abs(a.z - a.x) > 1e-6 ? (a.w - a.y) / (a.z - a.x) : 0.0, sharp);
""",
}

# `hue` is `tint`, but flat. That is quicker on Mesa's general path, and keeps a tinted texture off
# its fast one, which in version 22 gets the colour wrong.
_FRAGMENT = """
uniform sampler2D page, masks, patches;
in vec2 uv;
in vec4 tint;
in vec3 here;
flat in vec4 p, q, hue;
flat in int kind;
out vec4 ink;

// How much of this pixel lies in a box about the origin, and in an ellipse.
float boxed(vec2 reach, float sharp) {
    vec2 part = clamp((reach - abs(here.xy)) * sharp + 0.5, vec2(0), min(2.0 * reach * sharp, 1.0));
    return part.x * part.y;
}
float oval(vec2 radii) {
    vec2 inverse = 1.0 / max(radii, 1e-3), unit = max(abs(here.xy), 1e-3) * inverse;
    vec2 slope = unit * inverse;
    float level = length(unit), depth = (1.0 - level) * level * inversesqrt(dot(slope, slope));
    return min(clamp(depth + 0.5, 0.0, 1.0), boxed(radii, 1.0));
}

void main() {
    ink = vec4(0);
    BODY
}
"""
# A band inside a box with round corners. A solid's band is as wide as the box.
_BAND = """
    vec2 past = abs(here.xy) - p.xy + p.z;
    float depth = p.z - length(max(past, 0.0)) - min(max(past.x, past.y), 0.0);
    vec2 parts = clamp(vec2(depth, depth - q.z) * q.y + 0.5, 0.0, 1.0);
    ink = hue * ((parts.x - parts.y) * q.w);
"""
_PAINTING = {
    BLOCK: "ink = tint;",
    STAMP: "ink = texture(page, uv);",
    MASK: "ink = hue * min(abs(texelFetch(masks, ivec2(uv), 0).r), 1.0);",
    QUAD: "ink = texture(page, uv) * hue;",
    PATCH: "ink = texture(patches, uv);",
    FINE: """
    vec2 one = 1.0 / vec2(textureSize(patches, 0)), other = vec2(one.x, -one.y);
    ink = (texture(patches, uv + one) + texture(patches, uv - one)
        + texture(patches, uv + other) + texture(patches, uv - other)) / 4.0;
""",
    # Texels blend only within a pixel of where they meet, so enlarged ones stay sharp.
    BITMAP: """
    vec2 joint = floor(uv + 0.5), texel = joint + clamp((uv - joint) * p.zw, -0.5, 0.5);
    texel = clamp(texel, q.xy + 0.5, q.zw - 0.5);
    ink = texture(page, texel / vec2(textureSize(page, 0))) * boxed(p.xy, here.z);
""",
    BAR: "ink = hue * boxed(p.xy, q.y);",
    ROD: _BAND,
    ROUND: _BAND,
    RING: _BAND,
    OVAL: "ink = hue * oval(p.xy);",
    HOOP: "ink = hue * max(oval(p.xy) - oval(max(p.xy - q.x, 0.0)), 0.0);",
    TRIANGLE: "ink = hue * max(dot(clamp(here + 0.5, 0.0, 1.0), vec3(1)) - 2.0, 0.0);",
    FAN: """
    vec3 part = clamp(here + 0.5, 0.0, 1.0);
    ink = hue * max(part.x - dot(p.xy, 1.0 - part.yz), 0.0);
""",
    # The signed area of the pixel below the side. Added up, these give the winding number.
    EDGE: """
    vec4 ends = (p - gl_FragCoord.xyxy) * q.y;
    vec2 xs = clamp(ends.xz, -0.5, 0.5), below = 0.5 - ends.y - (xs - ends.x) * q.x;
    float low = min(below.x, below.y), high = max(max(below.x, below.y), low + 1e-3);
    vec2 inside = clamp(vec2(low, high), 0.0, 1.0);
    float area = (inside.y - inside.x) * (inside.y + inside.x) / 2.0 + max(high - 1.0, 0.0);
    ink.r = (xs.y - xs.x) * (low >= 1.0 ? 1.0 : high <= 0.0 ? 0.0 : area / (high - low));
""",
}


def corners_of(kinds: int) -> int:
    """Return how many vertices each instance of these kinds has."""
    if kinds in STRIPS:
        return _STRIP_CORNERS
    return 6 if kinds & ~(TRIANGLE | FAN) else 3


def needs_clipping(kinds: int) -> bool:
    """Must OpenGL cut these kinds to their clip? Upright boxes cut themselves."""
    return bool(kinds & ~(BLOCK | STAMP | MASK | EDGE))


def sources(kinds: int) -> tuple[str, str]:
    """Return the vertex shader and the fragment shader that draw these kinds of instance."""
    head = f"#version 330 core\n#define CLIPS {needs_clipping(kinds):d}\n"
    head += f"#define IS_STRIP {kinds in STRIPS:d}\n"
    painting = dict(_PAINTING)
    for simpler, richer in ((STAMP, QUAD), (OVAL, HOOP)):  # one branch can serve both
        if kinds & richer:
            painting[simpler] = painting[richer]
    vertex = _VERTEX.replace("BODY", _branches(_PLACING, kinds))
    return head + vertex, head + _FRAGMENT.replace("BODY", _branches(painting, kinds))


def _branches(codes: dict[int, str], kinds: int) -> str:
    users: dict[str, int] = {}
    for kind, code in codes.items():
        if kinds & kind:
            users[code] = users.get(code, 0) | kind
    if len(users) == 1:
        return next(iter(users))
    return " else ".join(f"if ((kind & {some}) != 0) {{{code}}}" for code, some in users.items())
