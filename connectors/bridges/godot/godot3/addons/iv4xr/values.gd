extends Reference
# Converts between the protocol's values and Godot's.

# A placeholder for a non-finite number, which Godot would write in a form that no parser accepts.
const LOST := "<iv4xr:NaN>"


static func is_lost(value) -> bool:
	return value is float and (is_nan(value) or is_inf(value))


static func vector(point: Array) -> Vector3:
	return Vector3(point[0], point[1], point[2])


static func point(from: Vector3) -> Array:
	return plain([from.x, from.y, from.z])


# Returns a copy with vectors as arrays, since Godot would otherwise send them as strings.
static func plain(value):
	if value is Vector3:
		return point(value)
	if value is Vector2:
		return plain([value.x, value.y])
	if value is Array:
		var items := []
		for item in value:
			items.append(plain(item))
		return items
	if value is Dictionary:
		var members := {}
		for key in value:
			members[key] = plain(value[key])
		return members
	return LOST if is_lost(value) else value


# Returns the declared parameters' values, with defaults filled in and positions as vectors.
static func arguments(parameters: Array, given: Dictionary) -> Dictionary:
	var values := {}
	for parameter in parameters:
		var value = given.get(parameter.name, parameter.get("default"))
		var is_point: bool = parameter.type == "position" and value is Array
		values[parameter.name] = vector(value) if is_point else value
	return values
