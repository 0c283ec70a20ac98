CREATE TABLE `dungeons` (
	`server_id` text NOT NULL,
	`world` text NOT NULL,
	`day` integer NOT NULL,
	`seed` integer NOT NULL,
	`setting` text NOT NULL,
	`bones_of` integer,
	`rests` integer DEFAULT 0 NOT NULL,
	`kept` blob,
	`kept_by` text,
	PRIMARY KEY(`server_id`, `world`, `day`),
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`bones_of`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `dungeons_by_bones` ON `dungeons` (`bones_of`);--> statement-breakpoint
ALTER TABLE `descents` ADD `vow` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `descents` ADD `phrase` integer;