extends Spatial
# Builds the scene that it is named after. The hall has a balcony, whose top and edge tests choose.

var top := 2.0
var edge := 3.5
var has_ramp := false

var _hero: Spatial


func _ready() -> void:
	if name == "Title":
		add_child(Button.new())
	elif name == "Curtain":
		_after(1.0, get_tree(), "change_scene", ["res://cave.tscn"])
	elif name == "Cave":
		_block(AABB(Vector3(-0.5, -1, -0.5), Vector3(3, 1, 9)))
		_thing("Gem", Vector3(1, 0, 7), "iv4xr_entity")
		_after(0.5, self, "_spawn", [])
	else:
		_build_hall()


func use(thing: String) -> void:
	if thing == "Exit":
		get_tree().change_scene("res://curtain.tscn")
		return
	_hero.queue_free()
	if thing == "Trap":
		_after(2.0, self, "_spawn", [])


func _build_hall() -> void:
	_block(AABB(Vector3(-0.5, -1, -1.5), Vector3(9, 1, 3)))
	_block(AABB(Vector3(edge, top - 0.2, -1.5), Vector3(8.5 - edge, 0.2, 3)))
	if has_ramp:
		_build_ramp()
	_thing("Above", Vector3(6, top, -1), "iv4xr_entity")
	_thing("Below", Vector3(6, 0, -1), "iv4xr_entity")
	_thing("Exit", Vector3(1, 0, 1), "iv4xr_usable")
	_thing("Trap", Vector3(1, 0, -1), "iv4xr_usable")
	_thing("Doom", Vector3(0, 0, -1), "iv4xr_usable")
	var robot := _thing("Robot", Vector3(2, 0, 1), "iv4xr_entity")
	var trail := MeshInstance.new()
	trail.mesh = CubeMesh.new()
	robot.add_child(trail)
	trail.set_as_toplevel(true)
	trail.translation = Vector3(-20, 0, 0)
	_spawn()


func _build_ramp() -> void:
	_block(AABB(Vector3(-0.5, -1, 1.5), Vector3(9, 1, 2)))
	_block(AABB(Vector3(6.5, top - 0.2, 1.5), Vector3(2, 0.2, 2)))
	var ramp := StaticBody.new()
	var slab := BoxShape.new()
	slab.extents = Vector3(Vector2(5, top).length() / 2, 0.05, 1)
	_shape(ramp, slab, Vector3(4, top / 2 - 0.05, 2.5)).rotation.z = atan2(top, 5)
	add_child(ramp)


func _spawn() -> void:
	_hero = load("res://hero.gd").new()
	_hero.name = "Hero"
	_hero.add_to_group("iv4xr_agent")
	var capsule := CapsuleShape.new()
	capsule.radius = 0.3
	capsule.height = 1.0
	_shape(_hero, capsule, Vector3(0, 0.81, 0)).rotation_degrees.x = 90
	add_child(_hero)


func _after(seconds: float, target: Object, method: String, arguments: Array) -> void:
	var timer := Timer.new()
	timer.one_shot = true
	timer.connect("timeout", target, method, arguments)
	add_child(timer)
	timer.start(seconds)


func _block(box: AABB) -> void:
	var body := StaticBody.new()
	var shape := BoxShape.new()
	shape.extents = box.size / 2
	_shape(body, shape, box.position + box.size / 2)
	add_child(body)


func _thing(title: String, place: Vector3, group: String) -> Spatial:
	var thing := Spatial.new()
	thing.name = title
	thing.translation = place
	thing.add_to_group(group)
	add_child(thing)
	return thing


static func _shape(body: Spatial, shape: Shape, middle: Vector3) -> CollisionShape:
	var part := CollisionShape.new()
	part.shape = shape
	part.translation = middle
	body.add_child(part)
	return part
