extends RefCounted
# Maps the game's coordinates to the protocol's, which have three axes with y up.

const THREE_D := "3d"
const SIDE := "side"
const TOP_DOWN := "top-down"

var kind := THREE_D


func is_flat() -> bool:
	return kind != THREE_D


func point(from: Vector2) -> Vector3:
	return Vector3(from.x, 0.0 - from.y, 0) if kind == SIDE else Vector3(from.x, 0, from.y)


func box(from: Rect2) -> AABB:
	return AABB(point(from.position), point(from.size)).abs()


func to_canvas(from: Vector3) -> Vector2:
	return Vector2(from.x, -from.y if kind == SIDE else from.z)


func origin_of(node: Node) -> Vector3:
	return point(node.global_position) if node is Node2D else node.global_position


# What the protocol calls its position: the origin in 2D, and the feet in 3D.
func position_of(node: Node, bounds: AABB) -> Vector3:
	return point(node.global_position) if node is Node2D else foot_of(bounds)


static func foot_of(bounds: AABB) -> Vector3:
	return bounds.position + Vector3(bounds.size.x / 2, 0, bounds.size.z / 2)
