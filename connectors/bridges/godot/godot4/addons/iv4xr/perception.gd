extends RefCounted
# The entities that one agent sees, and those that it finds to be gone.

const _Entity = preload("entity.gd")
const _Eyes = preload("eyes.gd")
const _Finder = preload("finder.gd")
const _Scenes = preload("scenes.gd")

# Rays are costly, so a far entity's result stands for about this many cycles.
const CYCLES_IN_VIEW := 10
const CYCLES_HIDDEN := 8
const CYCLES_MOVING := 3
# In reaches.
const NEAR := 3.0
# In seconds at top speed. After a longer way in one cycle, no earlier result stands.
const LONGEST_STRIDE := 0.2

# The ids that the last look found to be gone.
var gone: Array[String] = []

var _finder: _Finder
var _scenes: _Scenes
var _id: String
var _knows_losses: bool
var _cycle := 0
var _last_eye := Vector3.INF
# Each entity's last seen box, by scene. It is kept until the entity is reported as gone.
var _seen: Dictionary[String, Dictionary] = {}


# With `knows_losses`, an entity is gone at once, and not only when its place is in view.
func _init(finder: _Finder, scenes: _Scenes, id: String, knows_losses: bool) -> void:
	_finder = finder
	_scenes = scenes
	_id = id
	_knows_losses = knows_losses


# Returns the JSON of each entity in view.
func look(eyes: _Eyes, own: Node, time: float) -> PackedStringArray:
	_cycle += 1
	var seen: Dictionary = _seen.get_or_add(_scenes.name, {})
	var found := PackedStringArray()
	var eye := eyes.eye
	var has_walls := eyes.space != null
	var near := NEAR * _finder.reach()
	var has_jumped := not eye.distance_to(_last_eye) < _finder.speed() * LONGEST_STRIDE
	_last_eye = eye
	var present := 0
	for entity in _finder.entities():
		if entity.node == own or entity.id == _id:
			continue
		var is_due := not has_walls or has_jumped or _cycle >= entity.next_look
		if not (is_due or entity.is_in_view or eye.distance_to(entity.box.position) < near):
			present += int(seen.has(entity.id) and entity.node.is_visible_in_tree())
			continue
		if not entity.locate(time):
			continue
		var box := entity.box
		var distance := eye.distance_to(eye.clamp(box.position, box.end))
		if has_walls and (is_due or distance < near):
			_cast(eyes, entity)
		if distance <= eyes.sight and (entity.is_in_view or not has_walls):
			seen[entity.id] = box
			found.append(entity.json())
		present += int(seen.has(entity.id))
	gone = []
	if present < seen.size():
		_find_gone(eyes, seen)
	return found


func _find_gone(eyes: _Eyes, seen: Dictionary) -> void:
	var missing := seen.duplicate()
	for entity in _finder.entities():
		if entity.node.is_visible_in_tree():
			missing.erase(entity.id)
	for id: String in missing:
		if _knows_losses or eyes.sees(missing[id]):
			gone.append(id)
			seen.erase(id)


func _cast(eyes: _Eyes, entity: _Entity) -> void:
	entity.is_in_view = eyes.sees(entity.box)
	var cycles := CYCLES_IN_VIEW if entity.is_in_view else CYCLES_HIDDEN
	if entity.is_moving():
		cycles = CYCLES_MOVING
	# The entities take turns, so that no cycle has to cast all rays.
	entity.next_look = _cycle + cycles - (_cycle + entity.id.hash()) % cycles
