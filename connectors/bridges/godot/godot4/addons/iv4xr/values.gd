extends RefCounted
# Converts between the protocol's values and Godot's.

# A placeholder for a non-finite number, which Godot would not write as such.
const LOST := "<iv4xr:NaN>"


static func vector(items: Array) -> Vector3:
	return Vector3(items[0], items[1], items[2])


static func point(from: Vector3) -> Array:
	var items := [from.x, from.y, from.z]
	return items if from.is_finite() else plain(items)


# Returns a copy with vectors as arrays, since Godot would otherwise send them as strings.
static func plain(value: Variant) -> Variant:
	match typeof(value):
		TYPE_FLOAT:
			return value if is_finite(value) else (LOST as Variant)
		TYPE_VECTOR3, TYPE_VECTOR3I:
			return plain([value.x, value.y, value.z])
		TYPE_VECTOR2, TYPE_VECTOR2I:
			return plain([value.x, value.y])
		TYPE_ARRAY:
			var items := []
			for item: Variant in value:
				items.append(plain(item))
			return items
		TYPE_DICTIONARY:
			var members := {}
			for key: Variant in value:
				var member: Variant = value[key]
				members[str(key)] = member if member is bool or member is int else plain(member)
			return members
	return value


# Returns the declared parameters' values, with defaults filled in and positions as vectors.
static func arguments(parameters: Array, given: Dictionary) -> Dictionary:
	var values := {}
	for parameter: Dictionary in parameters:
		var value: Variant = given.get(parameter.name, parameter.get("default"))
		var is_point: bool = parameter.type == "position" and value is Array
		values[parameter.name] = vector(value) if is_point else value
	return values
