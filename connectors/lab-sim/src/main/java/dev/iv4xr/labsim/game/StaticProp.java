package dev.iv4xr.labsim.game;

import dev.iv4xr.labrecruits.LabObject;
import dev.iv4xr.labrecruits.level.LevelObjectType;
import dev.iv4xr.labsim.physics.Collider;

/** An object that never changes: furniture, a fire or a flag. */
record StaticProp(LevelObjectType code, Collider collider, LabObject snapshot) implements SimObject {}
