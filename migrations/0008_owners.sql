CREATE TABLE `events` (
	`server_id` text NOT NULL,
	`world` text NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`description` text NOT NULL,
	`is_running` integer DEFAULT false NOT NULL,
	`started_at` integer,
	`ends_at` integer,
	`goal` text,
	`file` text NOT NULL,
	`bytes` blob NOT NULL,
	PRIMARY KEY(`server_id`, `id`),
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `event_finishers` (
	`player_id` integer NOT NULL,
	`server_id` text NOT NULL,
	`world` text NOT NULL,
	`event` text NOT NULL,
	PRIMARY KEY(`player_id`, `event`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`server_id`,`event`) REFERENCES `events`(`server_id`,`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `deleted_heroes` (
	`id` integer PRIMARY KEY NOT NULL,
	`player_id` integer NOT NULL,
	`world` text NOT NULL,
	`name` text NOT NULL,
	`level` integer NOT NULL,
	`seed` integer NOT NULL,
	`at` integer NOT NULL,
	`wares` text NOT NULL,
	`rows` text NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `deleted_heroes_by_player` ON `deleted_heroes` (`player_id`,`world`);--> statement-breakpoint
ALTER TABLE `add_ons` ADD `is_keepsakes` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `titles` ADD `name` text;--> statement-breakpoint
ALTER TABLE `servers` ADD `zones` text DEFAULT '[]' NOT NULL;