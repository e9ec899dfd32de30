extends RefCounted
# Writes JSON, in pieces that can be cached and joined.

const _Values = preload("values.gd")

const SPACE := 32

static var _flaws := RegEx.create_from_string("[\\x01-\\x1f]|\\\\v|" + _Values.LOST)


static func of(value: Variant) -> String:
	var json := JSON.stringify(value, "", false)
	return json if _flaws.search(json) == null else _mended(json)


# An object with these members, and one more whose key needs no escapes and whose value is JSON.
static func joined(members: Dictionary, key: String, json: String) -> String:
	var start := "{" if members.is_empty() else of(members).left(-1) + ","
	return '%s"%s":%s}' % [start, key, json]


# The members of an object, without its braces. Each of them must be a Vector3. This is several
# times faster than `of`, and the numbers are shorter.
static func points(members: Dictionary) -> String:
	var json := str(members)
	if json.contains("nan") or json.contains("inf"):
		return of(_Values.plain(members)).substr(1).left(-1)
	return json.substr(1).left(-1).replace("(", "[").replace(")", "]").remove_char(SPACE)


static func array(items: PackedStringArray) -> String:
	return "[" + ",".join(items) + "]"


# Godot leaves most control characters unescaped, and writes one as \v. JSON allows neither.
static func _mended(json: String) -> String:
	var mended := json.replace("\\\\", "\\u005c").replace("\\v", "\\u000b")
	for code in range(1, 32):
		mended = mended.replace(char(code), "\\u%04x" % code)
	return mended.replace('"%s"' % _Values.LOST, "NaN")
