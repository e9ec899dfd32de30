extends Spatial
# Builds the level. The crown lies in the cellar behind the silver door, and the drop to the cellar
# cannot be climbed: whoever takes it without the silver key can no longer win.

const Floors = preload("floors.gd")

# Each character is a square metre. x runs to the right, and z down.
const MAP := [
	"###################",
	"#b....c#...#,,,#,;#",
	"#......G....,,,S,*#",
	"#.@..l.#...#,,,#,;#",
	"#......############",
	"#.f....B...#",
	"#......#.s.#",
	"###W########",
	"#......#",
	"########",
]
# The height of the ground where it is not 0.
const HEIGHTS := {"#": 3, ",": -3, "S": -3, ";": -2, "*": -2}
# Each entry is a part, its node's name, and values for its variables.
const THINGS := {
	"@": ["hero", "hero", {}],
	"b": ["key", "brass-key", {"metal": "brass"}],
	"s": ["key", "silver-key", {"metal": "silver"}],
	"B": ["door", "brass-door", {"metal": "brass"}],
	"S": ["door", "silver-door", {"metal": "silver"}],
	"G": ["gate", "gate", {}],
	"l": ["lever", "lever", {}],
	"c": ["charger", "charger", {}],
	"f": ["fire", "fire", {}],
	"W": ["partition", "partition", {}],
	"*": ["crown", "crown", {}],
}

var won := false
var parts := {
	"charger": preload("charger.gd"),
	"crown": preload("crown.gd"),
	"door": preload("door.gd"),
	"fire": preload("fire.gd"),
	"gate": preload("gate.gd"),
	"ground": preload("ground.gd"),
	"hero": preload("hero.gd"),
	"key": preload("key.gd"),
	"lever": preload("lever.gd"),
	"partition": preload("partition.gd"),
}


func _ready() -> void:
	var floors := []
	for z in MAP.size():
		for x in MAP[z].length():
			var letter: String = MAP[z][x]
			var place := Vector3(x, HEIGHTS.get(letter, 0), z)
			_add(place, "ground", "ground-%d-%d" % [x, z], {})
			if letter != "#":
				floors.append(place)
			if THINGS.has(letter):
				callv("_add", [place] + THINGS[letter])
	if "--navigation=mesh" in OS.get_cmdline_args():
		add_child(Floors.navigation(floors))


func _add(place: Vector3, part: String, title: String, values: Dictionary) -> void:
	var node: Spatial = parts[part].new()
	node.name = title
	node.translation = place
	node.set_meta("part", part)
	for key in values:
		node.set(key, values[key])
	add_child(node)
