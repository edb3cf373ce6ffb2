// The words that pages use for each order, and for each ending.

export const ATTACK =
  /\b(attack(ing)?|fire|fight(ing)?|shoot|engage|lasers?|continue|onwards?|stay|(we|to) battle)\b/i;
export const GO_ON = /\b(next|battle|go on|keep going|yes|ok)\b/i;
export const RETREAT = /\b(retreat|flee|run( away)?|surrender|escape|give up|withdraw|leave)\b/i;
export const MISSILE = /\b(missiles?|torpedo(es)?)\b/i;
export const BOSS = /mega|boss|mother|\bpod|weapon/i;
export const TARGET =
  /\btarget\b|\b(which|choose|select|pick)\b.{0,12}\b(ship|alien|enemy|one|pod)\b/i;
export const NO_ATTACK =
  /missile|retreat|again|restart|new game|(alien|enemy)('s)? (attack|fire|turn)|space battle/i;

export const LOSS =
  /\b(aliens?|enem(y|ies)) (have |has )?(wins?|won)\b|\byou(r \w+)?('ve| have| has)? (lose|lost|died?)\b|\byou(r \w+)?('re|'ve been| (have|has) been| were| are| was| is) (dead|defeated|destroyed)\b|\bdefeat[!.]|mission fail/i;
export const WIN =
  /\b(wins?|won|winner|victor\w*|congrat\w*|saved|safe|accomplished)\b|\ball\b.*\b(destroyed|defeated|eliminated)|\b(destroyed|defeated|eliminated) (all|every)\b/i;
