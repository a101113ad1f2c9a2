//! The monsters of the `planners` workload. Their cooldowns and stamina keep each one planning all through a fight.

pub(super) const FILES: [(&str, &str); 7] = [
    ("planners/monsters.csv", MONSTERS),
    ("planners/skills.csv", SKILLS),
    ("planners/resources.csv", "id,maximum,regen\nstamina,100,8\n"),
    ("planners/statuses.csv", "id,effect,factor,duration\nguarded,damage_taken,80%,4\n"),
    ("planners/graphs/by_goals.yaml", BY_GOALS),
    ("planners/graphs/by_tasks.yaml", BY_TASKS),
    ("planners/graphs/by_prediction.yaml", BY_PREDICTION),
];

const MONSTERS: &str = "\
id,base,graph,hp,resources
by_goals,hunter,by_goals,300,stamina
by_tasks,hunter,by_tasks,300,stamina
by_prediction,hunter,by_prediction,300,stamina
";

const SKILLS: &str = "\
id,aim,damage,heal,status,range,cooldown,delay_before_atk,costs,area,telegraph
feint,,1,,,2,,0.4,,,
lunge,,4,,,3,3,0.6,stamina = 30,,
guard,self,,,guarded,,6,0.3,,,
mend,self,,40,,,15,1,stamina = 40,,
blast,,3,,,10,4,1,stamina = 30,2.5,yes
";

const BY_GOALS: &str = "\
variables: {armed: no, opening: no, blows: 0}
do:
  goals:
    - {name: recover, want: hp > 50%, priority: 3}
    - {name: finish a series, want: blows >= 2, priority: 2}
    - {name: start again, want: blows == 0}
  steps:
    - {if: not armed, occupy: racks, duration: 0.5, effects: {armed: yes}}
    - {if: not armed, stand: 1, effects: {armed: yes}, cost: 5}
    - {if: armed and not opening, skill: feint, effects: {opening: yes}}
    - {if: opening, skill: lunge, effects: {opening: no, blows: blows + 2}}
    - {if: opening, attack: , effects: {opening: no, blows: blows + 1}}
    - {if: blows > 0, selector: [{skill: guard}, {stand: 0.3}], effects: {blows: 0}}
    - heal: mend
  otherwise: fight
";

const BY_TASKS: &str = "\
variables: {armed: no}
do:
  tasks:
    fight:
      - {name: recover, if: hp < 50%, do: [{heal: mend}, {skill: guard}]}
      - {name: series, do: [{task: arm}, {skill: feint}, {task: strike}, {task: strike}]}
    arm:
      - {if: armed, do: []}
      - {do: [{occupy: racks, duration: 0.5, effects: {armed: yes}}]}
      - {do: [{stand: 1, effects: {armed: yes}}]}
    strike:
      - {do: [{skill: lunge}]}
      - {do: [attack]}
  otherwise: fight
";

const BY_PREDICTION: &str = "\
do:
  predict: [{skill: blast, at: chosen}, {skill: lunge}, attack]
  outcome: expected_damage / expected_time
  ahead: 2
  otherwise: fight
";
