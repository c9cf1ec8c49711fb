// The sides, and the parts of a player's id such as "home:7".

export const SIDES = ["home", "away"];

export const sideOf = (player) => player.split(":")[0];
export const numberOf = (player) => Number(player.split(":")[1]);
