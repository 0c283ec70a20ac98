import { snowflake } from './snowflake.js';

export interface RoleOptions {
  /** Higher is above. @everyone has 0. */
  position?: number;
  permissions?: bigint;
  /** It belongs to an integration, so nobody can give it. */
  managed?: boolean;
}

export class Role {
  readonly position: number;
  permissions: bigint;
  readonly managed: boolean;

  constructor(
    readonly name: string,
    { position = 1, permissions = 0n, managed = false }: RoleOptions,
    readonly id = snowflake(),
  ) {
    this.position = position;
    this.permissions = permissions;
    this.managed = managed;
  }

  get json() {
    const { id, name, position, permissions, managed } = this;
    return { id, name, position, permissions: String(permissions), managed, flags: 0 };
  }
}
